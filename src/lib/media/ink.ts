/** Pictures are scaled down to this size before their visible pixels, called ink, are measured. */
export const INK_SAMPLE = { width: 384, height: 192 };
/**
 * In WCAG's relative luminance, pixels above LIGHT are hard to see on white. Those below DARK are hard to see on a
 * dark band, and they include every colour that is dark enough to become a band's own.
 */
const LIGHT = 0.68;
const DARK = 0.19;

const toLinear = (byte: number): number => ((byte / 255 + 0.055) / 1.055) ** 2.4;

export interface Ink {
  /** The share of the picture that is not transparent, from 0 to 1. */
  cover: number;
  /** The shares of the artwork's outline that are too light for a white background, and too dark for a dark one. */
  light: number;
  dark: number;
}

/**
 * Measures how light or dark a logo's outline is, from RGBA `data`. Only pixels next to transparency count: white
 * letters on a blue disc show on any background, but white letters beside the disc do not.
 */
export function measureInk(data: Uint8Array | Uint8ClampedArray, width: number): Ink {
  const readByte = (at: number): number => data[at] ?? 255;
  const row = width * 4;
  let [painted, outline, light, dark] = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    painted += readByte(at + 3) / 255;
    const isInk = (offset: number): boolean => readByte(at + offset + 3) >= 64;
    if (!isInk(0) || [-4, 4, -row, row].every(isInk)) continue;
    const lightness =
      0.2126 * toLinear(readByte(at)) +
      0.7152 * toLinear(readByte(at + 1)) +
      0.0722 * toLinear(readByte(at + 2));
    outline += 1;
    if (lightness > LIGHT) light += 1;
    if (lightness < DARK) dark += 1;
  }
  return { cover: painted / (data.length / 4), light: light / (outline || 1), dark: dark / (outline || 1) };
}

/** Returns "light" for artwork that needs a dark background, "dark" for the opposite, and null if it shows on both. */
export function classifyInk({ cover, light, dark }: Ink): "light" | "dark" | null {
  // A picture that is opaque almost everywhere has its own background.
  if (cover > 0.9 || Math.max(light, dark) < 0.3) return null;
  return light > dark ? "light" : "dark";
}
