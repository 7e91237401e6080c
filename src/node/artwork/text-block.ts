import { graphemes, outline, type Weight } from "./outlines";

export interface TextBox {
  width: number;
  height: number;
  weight: Weight;
  /** The font sizes to try, largest first. */
  sizes: readonly [number, ...number[]];
  lineHeight: number;
}

/** SVG for wrapped text whose top left corner is the origin. */
export interface TextBlock {
  svg: string;
  height: number;
}

type Fits = (line: string) => Promise<boolean>;

/** More than any box holds; the limit keeps a pasted essay from slowing the build. */
const MAX_GRAPHEMES = 300;
/** From the middle of a line down to its baseline, in font sizes. */
const BASELINE = 0.36;

function toWords(text: string): string[] {
  const printable = text.normalize().replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, " ");
  return graphemes(printable).slice(0, MAX_GRAPHEMES).join("").split(" ").filter(Boolean);
}

async function wrap(pieces: string[], joiner: string, fits: Fits): Promise<string[]> {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.length > 0 ? `${lines.at(-1)}${joiner}${piece}` : undefined;
    if (longer && (await fits(longer))) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** The last resort: long words are broken, and what is left over gives way to an ellipsis. */
async function force(words: string[], maxLines: number, fits: Fits): Promise<string[]> {
  const pieces: string[] = [];
  for (const word of words)
    pieces.push(...((await fits(word)) ? [word] : await wrap(graphemes(word), "", fits)));
  const lines = await wrap(pieces, " ", fits);
  if (lines.length <= maxLines) return lines;

  const last = graphemes(lines[maxLines - 1] ?? "");
  const shortened = (): string => `${last.join("").trimEnd()}…`;
  while (last.length > 0 && !(await fits(shortened()))) last.pop();
  return [...lines.slice(0, maxLines - 1), shortened()];
}

async function draw(lines: string[], size: number, box: TextBox): Promise<TextBlock> {
  const step = size * box.lineHeight;
  let svg = "";
  for (const [index, line] of lines.entries()) {
    const baseline = (index + 0.5) * step + size * BASELINE;
    svg += `<g transform="translate(0 ${baseline}) scale(${size})">${(await outline(line, box.weight)).svg}</g>`;
  }
  return { svg, height: lines.length * step };
}

/** Sets a text at the largest of the box's sizes at which it fits. It never leaves the box. */
export async function setText(text: string, box: TextBox): Promise<TextBlock> {
  const words = toWords(text);
  const widths = new Map<string, number>();
  const maxLines = (size: number): number => Math.floor(box.height / (size * box.lineHeight));
  const fitsAt =
    (size: number): Fits =>
    async (line) => {
      const width = widths.get(line) ?? (await outline(line, box.weight)).width;
      widths.set(line, width);
      return width * size <= box.width;
    };

  for (const size of box.sizes) {
    const lines = await wrap(words, " ", fitsAt(size));
    if (lines.length <= maxLines(size) && (await Promise.all(lines.map(fitsAt(size)))).every(Boolean)) {
      return draw(lines, size, box);
    }
  }
  const smallest = Math.min(...box.sizes);
  return draw(await force(words, maxLines(smallest), fitsAt(smallest)), smallest, box);
}
