import { crc32, deflateSync } from "node:zlib";
import sharp, { type Sharp } from "sharp";

/** A HEIC may name Display P3 by its number, 12, in place of holding a profile. */
const P3_BY_NUMBER = Buffer.from("colrnclx\x00\x0c", "latin1");
/** A PNG's signature and header chunk, after which its profile stands. */
const PNG_HEADER_LENGTH = 33;

/** The colour profile of a HEIC, if it has one. iPhones take their photos in Display P3. */
export async function heicProfile(bytes: Buffer): Promise<Buffer | undefined> {
  const { icc } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (icc || !bytes.includes(P3_BY_NUMBER)) return icc;
  const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: "#000" } });
  return (await sharp(await dot.withIccProfile("p3").png().toBuffer()).metadata()).icc;
}

/** Says which colours some pixels are in. sharp takes an input profile only from a file, so they are put in a PNG. */
export async function applyColourProfile(pixels: Sharp, profile: Buffer): Promise<Sharp> {
  const png = await pixels.png({ compressionLevel: 0 }).toBuffer();
  const content = Buffer.concat([Buffer.from("iCCPicc\0\0", "latin1"), deflateSync(profile)]);
  const chunk = Buffer.alloc(content.length + 8);
  chunk.writeUInt32BE(content.length - 4);
  content.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(content), content.length + 4);
  return sharp(Buffer.concat([png.subarray(0, PNG_HEADER_LENGTH), chunk, png.subarray(PNG_HEADER_LENGTH)]));
}
