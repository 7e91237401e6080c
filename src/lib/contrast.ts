export type Rgb = readonly number[];

export const WHITE: Rgb = [255, 255, 255];

/** Takes "#abc" or "#aabbcc". */
export function rgbOf(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

/** `share` of white, from 0 to 1, laid over a colour. */
export const withWhite = (colour: Rgb, share: number): Rgb =>
  colour.map((part) => part + (255 - part) * share);

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: Rgb, b: Rgb): number {
  const levels = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}
