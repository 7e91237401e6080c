import sharp from "sharp";
import type { Theme } from "../lib/theme";
import { glowOf } from "./artwork/glow";
import { rosette } from "./artwork/rosette";
import { setText, type TextBox } from "./artwork/text-block";

export interface ShareCard {
  name: string;
  title?: string;
  dates?: string;
  theme: Theme;
}

export const SHARE_CARD_SIZE = { width: 1200, height: 630 } as const;

const MARGIN = 72;
const GAP = 14;
const PAPER = "#f8f6f0";
/** The name and the title are centred on this line, above the dates. */
const HEADING_MIDDLE = 268;
const DATES_TOP = 518;

const NAME: TextBox = {
  width: 600,
  height: 190,
  weight: 800,
  sizes: [120, 108, 96, 84, 68, 56, 44],
  lineHeight: 1.1,
};
const TITLE: TextBox = { width: 560, height: 200, weight: 500, sizes: [42, 38, 33, 28], lineHeight: 1.25 };
const DATES: TextBox = { width: 600, height: 66, weight: 800, sizes: [32, 28, 24], lineHeight: 1.25 };

/** The PNG that chat apps and social networks show for a link to an edition. */
export async function renderShareCard(card: ShareCard): Promise<Buffer> {
  const { ground, accent } = card.theme;
  const { width, height } = SHARE_CARD_SIZE;
  const glow = glowOf(ground);
  const name = await setText(card.name, NAME);
  const title = await setText(card.title ?? "", TITLE);
  const dates = await setText(card.dates ?? "", DATES);
  const middle = dates.height > 0 ? HEADING_MIDDLE : height / 2;
  const top = middle - (name.height + GAP + title.height) / 2;

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="halo">
      <stop stop-color="${glow}" stop-opacity=".24"/><stop offset="1" stop-color="${glow}" stop-opacity="0"/>
    </radialGradient>
    <rect width="${width}" height="${height}" fill="${ground}"/>
    <g transform="translate(1080 ${height / 2}) scale(.9)">
      <circle r="430" fill="url(#halo)"/>${rosette(glow, accent)}
    </g>
    <g transform="translate(${MARGIN} ${top})" fill="${PAPER}">${name.svg}</g>
    <g transform="translate(${MARGIN} ${top + name.height + GAP})" fill="${glow}">${title.svg}</g>
    <g transform="translate(${MARGIN} ${DATES_TOP})" fill="${accent}">${dates.svg}</g>
  </svg>`;
  return sharp(Buffer.from(svg)).removeAlpha().png({ palette: true, effort: 2 }).toBuffer();
}
