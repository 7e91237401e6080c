import { createHash } from "node:crypto";
import path from "node:path";
import sharp, { type OverlayOptions } from "sharp";
import { paletteOf } from "../../content/palette";
import type { Theme } from "../../lib/theme";
import { rosette } from "./rosette";
import { setText, type TextBlock, type TextBox } from "./text-block";
import { cached } from "../disk/cached-file";
import type { ShareCard } from "../../site/share-card";

const LAYOUT = {
  width: 1200,
  height: 630,
  margin: 72,
  gap: 34,
  paper: "#f8f6f0",
  /** The name and the title are centred on this line, above the dates. */
  headingMiddle: 268,
  datesTop: 524,
  name: { width: 600, height: 180, weight: 800, sizes: [120, 108, 96, 84, 68, 56, 44] } satisfies TextBox,
  title: { width: 560, height: 190, weight: 500, sizes: [42, 38, 33, 28] } satisfies TextBox,
  dates: { width: 600, height: 66, weight: 800, sizes: [32, 28, 24] } satisfies TextBox,
};

function background(theme: Theme): string {
  const { width, height } = LAYOUT;
  const { ground, accent, glow } = paletteOf(theme).bands;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="halo">
      <stop stop-color="${glow}" stop-opacity=".24"/><stop offset="1" stop-color="${glow}" stop-opacity="0"/>
    </radialGradient>
    <rect width="${width}" height="${height}" fill="${ground}"/>
    <g transform="translate(1080 ${height / 2}) scale(.9)">
      <circle r="430" fill="url(#halo)"/>${rosette(glow, accent)}
    </g>
  </svg>`;
}

/** Changes whenever the picture does, and is known without drawing it. */
export const shareCardVersion = ({ name, title, dates, theme }: ShareCard): string =>
  createHash("sha256")
    .update(JSON.stringify([name, title, dates, background(theme), LAYOUT]))
    .digest("hex")
    .slice(0, 10);

const placed = (block: TextBlock | undefined, top: number): OverlayOptions[] =>
  block ? [{ input: block.png, left: LAYOUT.margin, top: Math.round(top) }] : [];

/** The PNG that chat apps and social networks show for a link to an edition. */
export async function renderShareCard(card: ShareCard): Promise<Buffer> {
  const { accent, glow } = paletteOf(card.theme).bands;
  const name = await setText(card.name, LAYOUT.paper, LAYOUT.name);
  const title = await setText(card.title ?? "", glow, LAYOUT.title);
  const dates = await setText(card.dates ?? "", accent, LAYOUT.dates);
  const titleTop = (name?.height ?? 0) + (title ? LAYOUT.gap : 0);
  const top = (dates ? LAYOUT.headingMiddle : LAYOUT.height / 2) - (titleTop + (title?.height ?? 0)) / 2;
  return sharp(Buffer.from(background(card.theme)))
    .composite([...placed(name, top), ...placed(title, top + titleTop), ...placed(dates, LAYOUT.datesTop)])
    .removeAlpha()
    .png({ palette: true, effort: 2 })
    .toBuffer();
}

/** The same, drawn only if `folder` does not hold this version yet. */
export const cachedShareCard = (card: ShareCard, folder: string): Promise<Buffer> =>
  cached(path.join(folder, `${shareCardVersion(card)}.png`), () => renderShareCard(card));
