import sharp from "sharp";

export const NOISY_PHOTO_SIZE = { width: 3072, height: 2048 } as const;

/** How far each level of detail moves a pixel, from patches of colour down to grain. */
const ROUGHNESS = [40, 32, 26, 20, 15, 12, 10, 10, 12];

/** Numbers in [0, 1) that depend on the seed alone (xorshift). */
function randomNumbers(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * A camera-sized JPEG with detail at every scale, as a photo has. Flat art would compress too well, and plain
 * noise vanishes when it is scaled down. Each seed gives another picture, so no build can share work between them.
 */
export async function noisyPhoto(seed: number): Promise<Buffer> {
  const random = randomNumbers(seed);
  const shrink = 2 ** ROUGHNESS.length;
  let raw = {
    width: NOISY_PHOTO_SIZE.width / shrink,
    height: NOISY_PHOTO_SIZE.height / shrink,
    channels: 3 as const,
  };
  let pixels = Uint8ClampedArray.from({ length: raw.width * raw.height * 3 }, () => 50 + random() * 150);

  for (const roughness of ROUGHNESS) {
    const larger = { ...raw, width: raw.width * 2, height: raw.height * 2 };
    pixels = new Uint8ClampedArray(
      await sharp(pixels, { raw }).resize(larger.width, larger.height).raw().toBuffer(),
    );
    raw = larger;
    for (let index = 0; index < pixels.length; index += 3) {
      const light = (random() - 0.5) * 2 * roughness;
      for (let channel = index; channel < index + 3; channel++)
        pixels[channel] = (pixels[channel] ?? 0) + light;
    }
  }
  return sharp(pixels, { raw }).jpeg({ quality: 90 }).toBuffer();
}
