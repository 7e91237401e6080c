import { type Ink, INK_SAMPLE, measureInk, classifyInk } from "../../lib/media/ink";
import type { Pixels } from "../photos/decode";

export async function readInk(pixels: Pixels): Promise<Ink> {
  const { data, info } = await pixels
    .open()
    .resize({ ...INK_SAMPLE, fit: "inside" })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return measureInk(data, info.width);
}

export const detectTone = async (pixels: Pixels): Promise<"light" | "dark" | null> =>
  classifyInk(await readInk(pixels));
