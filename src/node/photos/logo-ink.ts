import sharp from "sharp";
import type { InkBox } from "../../site/logo-placement";

const SAMPLE_SIZE = 200;
const FAINTEST_INK = 0.08;

/** Finds the bounding box of a logo's visible pixels. On a white background, white pixels count as margin too. */
export async function measureInk(picture: string | Buffer, onDark: boolean): Promise<InkBox> {
  const { data, info } = await sharp(picture)
    .resize(SAMPLE_SIZE, SAMPLE_SIZE, { fit: "inside" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;

  let [left, top, right, bottom, total] = [width, height, 0, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = data.subarray(pixel * 4, pixel * 4 + 4);
    const strength = (opacity / 255) * (onDark ? 1 : 1 - Math.min(red, green, blue) / 255);
    if (strength < FAINTEST_INK) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    total += strength;
  }
  if (total === 0) return { left: 0, top: 0, width: 1, height: height / width, density: 1 };
  return {
    left: left / width,
    top: top / width,
    width: (right - left) / width,
    height: (bottom - top) / width,
    density: total / ((right - left) * (bottom - top)),
  };
}
