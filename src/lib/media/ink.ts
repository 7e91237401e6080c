/** A picture is judged at no more than this size. */
export const INK_SAMPLE = { width: 384, height: 192 };
/** Lightness from 0 to 255, past which ink is hard to see on white, or on the dark ground. */
const LIGHT = 215;
const DARK = 70;

export interface Ink {
  /** How much of the picture is painted, from 0 to 1. */
  cover: number;
  /** The shares of the artwork's outline that would vanish on white, and on the dark ground. */
  light: number;
  dark: number;
}

/**
 * `data` has four bytes a pixel. Only ink that borders on transparency is judged by its colour. White letters on a blue
 * disc show on any plate, but white letters beside the disc do not.
 */
export function measureInk(data: Uint8Array | Uint8ClampedArray, width: number): Ink {
  const readByte = (at: number): number => data[at] ?? 255;
  const row = width * 4;
  let [painted, outline, light, dark] = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    painted += readByte(at + 3) / 255;
    const isInk = (offset: number): boolean => readByte(at + offset + 3) >= 64;
    if (!isInk(0) || [-4, 4, -row, row].every(isInk)) continue;
    const lightness = 0.2126 * readByte(at) + 0.7152 * readByte(at + 1) + 0.0722 * readByte(at + 2);
    outline += 1;
    if (lightness > LIGHT) light += 1;
    if (lightness < DARK) dark += 1;
  }
  return { cover: painted / (data.length / 4), light: light / (outline || 1), dark: dark / (outline || 1) };
}

/** "light" artwork needs a dark plate and "dark" a light one. Null where it shows on both. */
export function classifyInk({ cover, light, dark }: Ink): "light" | "dark" | null {
  // A picture that fills its box, but for rounded corners, brings its own plate.
  if (cover > 0.9 || Math.max(light, dark) < 0.3) return null;
  return light > dark ? "light" : "dark";
}
