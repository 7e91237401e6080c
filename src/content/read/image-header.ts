import fs from "node:fs";
import exifr from "exifr";
import sharp from "sharp";

export interface ImageHeader {
  /** "jpeg", "png", "webp", "avif", "heic", "svg", or a kind that the site does not take. */
  format: string;
  pixels: number;
  hasPosition: boolean;
}

async function exifHasPosition(exif: Buffer): Promise<boolean> {
  // The block is a TIFF file behind a prefix that differs between formats.
  const start = exif.toString("latin1", 0, 32).search(/II\*\0|MM\0\*/);
  if (start < 0) return false;
  const position = await exifr.gps(Buffer.from(exif.subarray(start))).catch(() => undefined);
  return Boolean(position?.latitude || position?.longitude);
}

/** Decodes no pixels. Undefined when the file is no image. */
export async function readImageHeader(file: string): Promise<ImageHeader | undefined> {
  // libvips remembers files by name, and would miss that one was mended while `develop` runs.
  sharp.cache(false);
  try {
    const { format, compression, width, height, exif, xmp } = await sharp(file, {
      limitInputPixels: false,
    }).metadata();
    return {
      format: format === "heif" ? (compression === "av1" ? "avif" : "heic") : format,
      pixels: width * height,
      hasPosition: Boolean(xmp?.includes("GPSLatitude") || (exif && (await exifHasPosition(exif)))),
    };
  } catch {
    return undefined;
  }
}

/** Tells a JPEG, PNG, WebP, AVIF or HEIC by its first bytes, whatever it is named. */
export function startsLikePhoto(file: string): boolean {
  const head = Buffer.alloc(12);
  try {
    const descriptor = fs.openSync(file, "r");
    fs.readSync(descriptor, head);
    fs.closeSync(descriptor);
  } catch {
    return false;
  }
  return /^(\xFF\xD8\xFF|\x89PNG|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif))/s.test(head.toString("latin1"));
}
