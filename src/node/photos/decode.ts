import decodeHeic from "heic-decode";
import sharp, { type Sharp, type SharpOptions } from "sharp";
import { LIMITS } from "../../content/limits";
import { makeSvgDrawable } from "../artwork/svg";
import { crc32, deflateSync } from "node:zlib";

/** A HEIC may name Display P3 by its number, 12, in place of holding a profile. */
const P3_BY_NUMBER = Buffer.from("colrnclx\x00\x0c", "latin1");
/** A PNG's signature and header chunk, after which its profile stands. */
const PNG_HEADER_LENGTH = 33;

/** The colour profile of a HEIC, if it has one. iPhones take their photos in Display P3. */
async function readHeicProfile(bytes: Buffer): Promise<Buffer | undefined> {
  const { icc } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (icc || !bytes.includes(P3_BY_NUMBER)) return icc;
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: "#000" } });
  return (await sharp(await dot.withIccProfile("p3").png().toBuffer()).metadata()).icc;
}

/**
 * Attaches a colour profile to raw pixels. sharp reads an input profile only from a file, so they are wrapped in a
 * PNG.
 */
async function applyColourProfile(pixels: Sharp, profile: Buffer): Promise<Sharp> {
  const png = await pixels.png({ compressionLevel: 0 }).toBuffer();
  const content = Buffer.concat([Buffer.from("iCCPicc\0\0", "latin1"), deflateSync(profile)]);
  const chunk = Buffer.alloc(content.length + 8);
  chunk.writeUInt32BE(content.length - 4);
  content.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(content), content.length + 4);
  return sharp(Buffer.concat([png.subarray(0, PNG_HEADER_LENGTH), chunk, png.subarray(PNG_HEADER_LENGTH)]));
}

/** No page shows a picture larger than this. */
const LARGEST = { width: 2000, height: 3000 };

// Some phones write valid JPEGs for which the decoder gives these warnings.
const HARMLESS_WARNING = /Invalid SOS parameters|\b\d extraneous bytes/;

/** A picture as upright pixels, free of all metadata. */
export interface Pixels {
  width: number;
  height: number;
  open(): Sharp;
}

// The prebuilt sharp reads AVIF but not HEVC, which shares its container.
function isHeic(bytes: Buffer): boolean {
  if (bytes.toString("latin1", 4, 8) !== "ftyp") return false;
  return !/avi[fs]/.test(bytes.toString("latin1", 8, bytes.readUInt32BE(0)));
}

async function shrink(image: Sharp): Promise<Pixels> {
  const { data, info } = await image
    .resize({ ...LARGEST, fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return { width, height, open: () => sharp(data, { raw: { width, height, channels } }) };
}

/** Rejects where the pixels are damaged. An SVG is drawn with its longer side `drawnSize` pixels long. */
export async function decodePicture(bytes: Buffer, drawnSize = LARGEST.width): Promise<Pixels> {
  const limitInputPixels = LIMITS.photoPixels;
  if (isHeic(bytes)) {
    const { data, width, height } = await decodeHeic({ buffer: bytes });
    const pixels = await shrink(sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels }));
    const profile = await readHeicProfile(bytes);
    return profile ? shrink(await applyColourProfile(pixels.open(), profile)) : pixels;
  }
  const { format, width, height } = await sharp(bytes, { limitInputPixels }).metadata();
  const options: SharpOptions = { limitInputPixels, autoOrient: true };
  if (format === "svg") {
    const density = Math.min(Math.max((72 * drawnSize) / Math.max(width, height), 1), 100_000);
    return shrink(sharp((await makeSvgDrawable(bytes)).bytes, { ...options, density }));
  }
  return shrink(sharp(bytes, options)).catch((error: unknown) => {
    if (!HARMLESS_WARNING.test(String(error))) throw error;
    return shrink(sharp(bytes, { ...options, failOn: "error" }));
  });
}
