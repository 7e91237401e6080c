// Decoding a phone's photo takes a second or more, so it happens off the page's thread.

export interface Job {
  file: Blob;
  longestSide: number;
}

export type Outcome = Blob | undefined;

const JPEG_QUALITY = 0.86;

/** An iPhone names its colour space in the header, as a profile or as the code 12. */
function isDisplayP3(heic: Uint8Array): boolean {
  const header = new TextDecoder("latin1").decode(heic.subarray(0, 64 * 1024));
  return header.includes("nclx\0\f") || header.replaceAll("\0", "").includes("Display P3");
}

/** Only Safari reads HEIC itself. libheif turns the picture as its header says. */
async function decodeHeic(file: Blob): Promise<ImageBitmap> {
  const buffer = new Uint8Array(await file.arrayBuffer());
  const { default: decode } = await import("heic-decode").catch((error: unknown) => {
    // This makes the worker's error event fire, so that the page reports a failed download and not an unreadable
    // photo.
    reportError(error);
    return new Promise<never>(() => undefined);
  });
  const { data, width, height } = await decode({ buffer });
  const colorSpace = isDisplayP3(buffer) ? "display-p3" : "srgb";
  return createImageBitmap(new ImageData(data as ImageDataArray, width, height, { colorSpace }));
}

function hasClearParts({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

/** Only the pixels are drawn, so nothing else that the file held reaches the result. */
async function redraw({ file, longestSide }: Job): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => decodeHeic(file));
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  // A logo or a screenshot stays a PNG, since JPEG would blur it and lose its transparency.
  const staysPng =
    file.type === "image/png" || hasClearParts(context.getImageData(0, 0, canvas.width, canvas.height));
  return canvas.convertToBlob(
    staysPng ? { type: "image/png" } : { type: "image/jpeg", quality: JPEG_QUALITY },
  );
}

onmessage = ({ data, ports: [port] }: MessageEvent<Job>) => {
  const answer = (outcome: Outcome): void => port?.postMessage(outcome);
  redraw(data).then(answer, () => answer(undefined));
};
