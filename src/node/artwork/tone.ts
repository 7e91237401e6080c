import { type Ink, INK_SAMPLE, inkIn, toneOfInk } from "../../lib/ink";
import type { Pixels } from "../photos/decode";

export async function inkOf(pixels: Pixels): Promise<Ink> {
  const { data, info } = await pixels
    .open()
    .resize({ ...INK_SAMPLE, fit: "inside" })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return inkIn(data, info.width);
}

export const toneOf = async (pixels: Pixels): Promise<"light" | "dark" | null> =>
  toneOfInk(await inkOf(pixels));
