import { createRequire } from "node:module";
import path from "node:path";
import sharp from "sharp";
import { memoise } from "../../lib/util/memoise";
import { escapeXml, truncateText } from "../../lib/text/strings";

export interface TextBox {
  width: number;
  height: number;
  weight: keyof typeof FONTS;
  /** Set in the system's serif font. */
  isSerif?: boolean;
  /** The font sizes to try, largest first. */
  sizes: readonly [number, ...number[]];
}

/** A PNG of some text, cropped to its visible pixels. */
export interface TextBlock {
  png: Buffer;
  width: number;
  height: number;
}

// Pango reads no WOFF, so these are not the files that the pages use.
const FONTS = {
  500: "@expo-google-fonts/figtree/500Medium/Figtree_500Medium.ttf",
  800: "@expo-google-fonts/figtree/800ExtraBold/Figtree_800ExtraBold.ttf",
};

/** More than any box holds; the limit keeps a pasted essay from slowing the build. */
const MAX_LETTERS = 300;

async function draw(
  text: string,
  colour: string,
  box: TextBox,
  size: number,
  wrap: "word" | "word-char",
): Promise<TextBlock> {
  // On macOS, Pango otherwise asks the system for its fonts and passes over ours.
  process.env.PANGOCAIRO_BACKEND ??= "fontconfig";
  // Parcel rewrites a plain require.resolve when it bundles gatsby-node.
  const fontfile = createRequire(path.resolve("package.json")).resolve(FONTS[box.weight]);
  const markup = `<span weight="${box.weight}" foreground="${colour}">${escapeXml(text)}</span>`;
  const { data, info } = await sharp({
    text: {
      text: markup,
      font: `${box.isSerif ? "Charter, Georgia, serif" : "Figtree, sans-serif"} ${size}`,
      fontfile,
      width: box.width,
      dpi: 72,
      rgba: true,
      wrap,
    },
  })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { png: data, width: info.width, height: info.height };
}

/**
 * Unassigned code points, which every font lacks. Pango's missing-glyph box shows four or six hex digits, so there
 * is one of each.
 */
const NO_CHARACTER = { short: "\u0378", long: "\u{50000}" };

/**
 * Returns the height and top edge of a drawn character. Comparing them with those of a missing-glyph box shows
 * whether any font has the character.
 */
const traceOutline = memoise(async (character: string): Promise<string> => {
  const box = { width: 400, height: 400, weight: 500, sizes: [80] } as const;
  // The "x" keeps the image from being empty, and keeps a right-to-left letter from reversing the line.
  const { png, width, height } = await draw(`x ${character}`, "#000", box, box.sizes[0], "word");
  const edge = await sharp(png).extract({ left: 0, top: 0, width, height: 2 }).raw().toBuffer();
  return `${height} ${edge.toString("base64")}`;
});

/** Whether some letter of a text is in no font of this machine, and so would show as a box. */
export async function lacksFont(text: string): Promise<boolean> {
  for (const character of new Set(
    truncateText(text.normalize(), MAX_LETTERS).match(/(?![ -ÿ])[\p{L}\p{N}\p{P}\p{S}]/gu),
  )) {
    const box = NO_CHARACTER[character.length > 1 ? "long" : "short"];
    if ((await traceOutline(character)) === (await traceOutline(box))) return true;
  }
  return false;
}

/**
 * Draws a text at the largest of the box's sizes that fits, and truncates it if none does. Scripts that Figtree
 * lacks use a system font. Returns undefined for a blank text, or one with no font.
 */
export async function setText(text: string, colour: string, box: TextBox): Promise<TextBlock | undefined> {
  const printable = text.normalize().replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, " ");
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(printable) || (await lacksFont(printable))) return undefined;
  const fits = ({ width, height }: TextBlock): boolean => width <= box.width + 2 && height <= box.height;
  for (const size of box.sizes) {
    const block = await draw(truncateText(printable, MAX_LETTERS), colour, box, size, "word");
    if (fits(block)) return block;
  }
  for (let length = MAX_LETTERS; length > 1; length = Math.floor(length * 0.85)) {
    const block = await draw(
      truncateText(printable, length),
      colour,
      box,
      Math.min(...box.sizes),
      "word-char",
    );
    if (fits(block)) return block;
  }
  return undefined;
}
