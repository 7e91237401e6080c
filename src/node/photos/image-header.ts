import { readFile } from "node:fs/promises";
import sharp from "sharp";
import type { ImageHeader } from "../../content/checks/images";
import { exifHasPosition } from "../../content/positions";
import { makeSvgDrawable } from "../artwork/svg";
import { readInk } from "../artwork/tone";
import { decodePicture } from "./decode";

const TRIAL_SIZE = 200;

async function findSvgFlaw(bytes: Buffer): Promise<string | undefined> {
  const { flaw } = await makeSvgDrawable(bytes);
  // A drawing with no element is blank on purpose.
  if (flaw || !/<svg[^]*<[a-z]/.test(bytes.toString())) return flaw;
  return (await readInk(await decodePicture(bytes, TRIAL_SIZE))).cover === 0 ? "comes out blank" : undefined;
}

/** Decodes no photo, but draws an SVG to see that it shows. Undefined when the file is no image. */
export async function readImageHeader(file: string | Buffer): Promise<ImageHeader | undefined> {
  // libvips caches files by name, and would miss that one was fixed while `develop` runs.
  sharp.cache(false);
  try {
    const { format, compression, width, height, exif, xmp } = await sharp(file, {
      limitInputPixels: false,
    }).metadata();
    return {
      format: format === "heif" ? (compression === "av1" ? "avif" : "heic") : format,
      flaw:
        format === "svg"
          ? await findSvgFlaw(typeof file === "string" ? await readFile(file) : file)
          : undefined,
      pixels: width * height,
      hasPosition: Boolean(xmp?.includes("GPSLatitude") || (exif && (await exifHasPosition(exif)))),
    };
  } catch {
    return undefined;
  }
}
