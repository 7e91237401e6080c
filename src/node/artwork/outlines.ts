import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { create, type Font } from "fontkit";
import sharp from "sharp";

export type Weight = 500 | 800;

/** SVG for some text, one unit high and starting at the origin, on its baseline. */
export interface Outline {
  svg: string;
  width: number;
}

interface Run {
  /** Absent where Figtree lacks the script. */
  font?: Font;
  text: string;
}

const SUBSETS = ["latin", "latin-ext"];
/** System fonts are hinted to the pixel, so they are set large and scaled down. */
const FALLBACK_SIZE = 100;
/** A measured width is that of the ink alone, without the room on either side of it. */
const FALLBACK_BEARING = 0.08;

const fonts = new Map<string, Font>();
const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });

export const graphemes = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const escapeXml = (text: string): string => text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function figtree(subset: string, weight: Weight): Font {
  const file = `@fontsource/figtree/files/figtree-${subset}-${weight}-normal.woff2`;
  // Parcel rewrites a plain require.resolve when it bundles gatsby-node.
  const font =
    fonts.get(file) ??
    (create(readFileSync(createRequire(path.resolve("package.json")).resolve(file))) as Font);
  fonts.set(file, font);
  return font;
}

function fontFor(grapheme: string, weight: Weight): Font | undefined {
  const codePoints = Array.from(grapheme, (character) => character.codePointAt(0) ?? 0);
  const subset = SUBSETS.find((name) =>
    codePoints.every((point) => figtree(name, weight).hasGlyphForCodePoint(point)),
  );
  return subset ? figtree(subset, weight) : undefined;
}

function splitIntoRuns(text: string, weight: Weight): Run[] {
  const runs: Run[] = [];
  for (const grapheme of graphemes(text)) {
    const font = fontFor(grapheme, weight);
    const [beforeLast, last] = [runs.at(-2), runs.at(-1)];
    if (last && last.font === font) {
      last.text += grapheme;
    } else if (!font && last?.text === " " && beforeLast && !beforeLast.font) {
      // A phrase stays in one run, or a right-to-left one would have its words reversed.
      runs.pop();
      beforeLast.text += ` ${grapheme}`;
    } else {
      runs.push({ font, text: grapheme });
    }
  }
  return runs;
}

function inFigtree(text: string, font: Font): Outline {
  const { glyphs, positions } = font.layout(text);
  const scale = 1 / font.unitsPerEm;
  let pen = 0;
  const paths = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    const svg = `<path transform="translate(${pen + xOffset} ${yOffset})" d="${glyph.path.toSVG()}"/>`;
    pen += xAdvance;
    return svg;
  });
  return { svg: `<g transform="scale(${scale} ${-scale})">${paths.join("")}</g>`, width: pen * scale };
}

async function inSystemFont(text: string, weight: Weight): Promise<Outline> {
  const bold = weight > 500;
  const font = `sans-serif ${bold ? "Bold " : ""}${FALLBACK_SIZE}`;
  const width = await sharp({ text: { text: escapeXml(text), font, dpi: 72 } })
    .metadata()
    // sharp refuses text that leaves no ink, such as a lone joiner.
    .then(
      (ink) => ink.width / FALLBACK_SIZE + FALLBACK_BEARING,
      () => 0,
    );
  const style = `font-family="sans-serif" font-size="${FALLBACK_SIZE}" font-weight="${bold ? 700 : 400}"`;
  return { svg: `<text transform="scale(${1 / FALLBACK_SIZE})" ${style}>${escapeXml(text)}</text>`, width };
}

/** One line as Figtree's own outlines, so that it looks the same on a machine with no fonts. */
export async function outline(line: string, weight: Weight): Promise<Outline> {
  let svg = "";
  let width = 0;
  for (const { font, text } of splitIntoRuns(line, weight)) {
    const run = font ? inFigtree(text, font) : await inSystemFont(text, weight);
    svg += `<g transform="translate(${width})">${run.svg}</g>`;
    width += run.width;
  }
  return { svg, width };
}
