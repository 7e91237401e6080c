import { createHash } from "node:crypto";
import path from "node:path";
import { wcagContrast as contrast } from "culori";
import sharp, { type OverlayOptions } from "sharp";
import { isDark, buildPalette, TEXT_CONTRAST } from "../../content/palette";
import { drawRosette } from "./rosette";
import { lacksFont, setText, type TextBlock, type TextBox } from "./text-block";
import { readOrCreate } from "../disk/cached-file";
import type { ShareCard } from "../../site/share-card";
import { drawArtwork } from "../../site/artwork";
import { decodePicture } from "../photos/decode";
import { detectTone } from "./tone";

type Card = ShareCard<Buffer>;

const LAYOUT = {
  width: 1200,
  height: 630,
  margin: 72,
  gap: 30,
  logo: { width: 420, height: 76, top: 56, plate: 10 },
  /** The name and the title are centred on this line, between the logo and the dates. */
  headingMiddle: 268,
  headingMiddleUnderLogo: 330,
  datesTop: 524,
  name: { width: 600, height: 150, weight: 800, sizes: [120, 108, 96, 84, 68, 56, 44] } satisfies TextBox,
  title: { width: 560, height: 150, weight: 500, sizes: [42, 38, 33, 28] } satisfies TextBox,
  dates: { width: 600, height: 66, weight: 800, sizes: [32, 28, 24] } satisfies TextBox,
  ornament: 440,
  /** Without an ornament the text has the whole width. */
  plainWidth: 1056,
};

/** An editor's picture whose shape is within this share of the card's is cropped to fill it. */
const CROP_TOLERANCE = 0.15;

/** The colours of the site's header. */
function getCardColours({ theme }: Card): Record<"ground" | "name" | "glow" | "dates" | "accent", string> {
  const { bands, light } = buildPalette(theme);
  if (theme.bands === "light")
    return { ground: light.tint, name: light.ink, glow: light.brand, dates: light.ink, accent: light.action };
  const { ground, bright, glow, accent } = bands;
  return {
    ground,
    name: bright,
    glow,
    accent,
    dates: contrast(accent, ground) >= TEXT_CONTRAST ? accent : bright,
  };
}

function background(card: Card): string {
  const { width, height } = LAYOUT;
  const { ground, accent, glow } = getCardColours(card);
  const artwork = drawArtwork(card.theme, card.name);
  const decoration = artwork
    ? `<g transform="translate(728 ${height / 2 - 200})">${artwork}</g>`
    : (card.theme.ornament ?? "rosette") === "rosette"
      ? `<radialGradient id="halo">
          <stop stop-color="${glow}" stop-opacity=".24"/><stop offset="1" stop-color="${glow}" stop-opacity="0"/>
        </radialGradient>
        <g transform="translate(1080 ${height / 2}) scale(.9)">
          <circle r="430" fill="url(#halo)"/>${drawRosette(glow, accent)}
        </g>`
      : `<rect y="${height - 18}" width="${width}" height="18" fill="${accent}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="${ground}"/>${decoration}
  </svg>`;
}

/** Returns a hash that changes whenever the card's picture would, without drawing the card. */
export function hashShareCard(card: Card): string {
  const { logo, ornament, image, ...texts } = card;
  const hash = createHash("sha256").update(JSON.stringify([texts, background(card), LAYOUT]));
  for (const picture of [logo, ornament, image]) hash.update(picture ?? "none");
  return hash.digest("hex").slice(0, 10);
}

const placeText = (block: TextBlock | undefined, top: number): OverlayOptions[] =>
  block ? [{ input: block.png, left: LAYOUT.margin, top: Math.round(top) }] : [];

/** Places the logo, with its own background if it would be invisible on the card's. */
async function placeCardLogo(card: Card): Promise<OverlayOptions[]> {
  if (!card.logo) return [];
  const { width, height, top, plate } = LAYOUT.logo;
  const pixels = await decodePicture(card.logo, width * 2);
  const onDark = isDark(getCardColours(card).ground);
  const background = onDark ? "#fff" : buildPalette(card.theme).bands.ground;
  let logo = sharp(await pixels.open().resize({ width, height, fit: "inside" }).png().toBuffer());
  if ((await detectTone(pixels)) === (onDark ? "dark" : "light"))
    logo = logo
      .flatten({ background })
      .extend({ top: plate, bottom: plate, left: plate, right: plate, background });
  return [{ input: await logo.png().toBuffer(), left: LAYOUT.margin, top }];
}

async function placeOrnament({ ornament }: Card): Promise<OverlayOptions[]> {
  if (!ornament) return [];
  const size = LAYOUT.ornament;
  const picture = (await decodePicture(ornament, size))
    .open()
    .resize(size, size, { fit: "contain", background: "#0000" });
  return [
    {
      input: await picture.png().toBuffer(),
      left: LAYOUT.width - size - 40,
      top: (LAYOUT.height - size) / 2,
    },
  ];
}

async function fitCustomImage(image: Buffer, background: string): Promise<Buffer> {
  const { width, height } = LAYOUT;
  const pixels = await decodePicture(image, width);
  const fills = Math.abs(pixels.width / pixels.height / (width / height) - 1) <= CROP_TOLERANCE;
  return pixels
    .open()
    .resize(width, height, { fit: fills ? "cover" : "contain", background })
    .flatten({ background })
    .png({ palette: true, effort: 4, dither: 0.6 })
    .toBuffer();
}

/** The PNG that chat apps and social networks show for a link to an edition. */
export async function renderShareCard(given: Card): Promise<Buffer> {
  // Like the bar, the card takes the background that its logo needs.
  const tone =
    given.logo && !given.image && (await detectTone(await decodePicture(given.logo, LAYOUT.logo.width)));
  const card: Card = tone
    ? { ...given, theme: { ...given.theme, bands: tone === "dark" ? "light" : "dark" } }
    : given;
  const colours = getCardColours(card);
  if (card.image) return fitCustomImage(card.image, colours.ground);
  const { ornament, font, headingFont = font } = card.theme;
  const adaptTextBox = (box: TextBox): TextBox => ({
    ...box,
    ...(ornament === "none" && { width: LAYOUT.plainWidth }),
    isSerif: headingFont === "serif",
  });
  const name = await setText(card.name, colours.name, adaptTextBox(LAYOUT.name));
  const title = await setText(card.title ?? "", colours.glow, adaptTextBox(LAYOUT.title));
  const dates = await setText(card.dates ?? "", colours.dates, LAYOUT.dates);
  const titleTop = (name?.height ?? 0) + (title ? LAYOUT.gap : 0);
  const middle = card.logo ? LAYOUT.headingMiddleUnderLogo : dates ? LAYOUT.headingMiddle : LAYOUT.height / 2;
  const top = middle - (titleTop + (title?.height ?? 0)) / 2;
  return sharp(Buffer.from(background(card)))
    .composite([
      ...(await placeOrnament(card)),
      ...(await placeCardLogo(card)),
      ...placeText(name, top),
      ...placeText(title, top + titleTop),
      ...placeText(dates, LAYOUT.datesTop),
    ])
    .removeAlpha()
    .png({ palette: true, effort: 2 })
    .toBuffer();
}

/**
 * Removes the texts that this machine has no font for, and lists them. A removed name is replaced by the year. The
 * card's hash changes too, so it is redrawn once the font is installed.
 */
export async function dropUndrawableTexts<
  T extends Pick<Card, "name" | "title" | "dates"> & { image?: unknown },
>(card: T, year: number): Promise<{ card: T; dropped: string[] }> {
  const result = { card: { ...card }, dropped: [] as string[] };
  for (const key of card.image ? [] : (["name", "title", "dates"] as const)) {
    const text = card[key];
    if (!text || !(await lacksFont(text))) continue;
    result.dropped.push(text);
    result.card[key] = key === "name" ? String(year) : "";
  }
  return result;
}

/** The card as a PNG, drawn only if `folder` does not hold this version yet. */
export const getCachedShareCard = (card: Card, folder: string): Promise<Buffer> =>
  readOrCreate(path.join(folder, `${hashShareCard(card)}.png`), () => renderShareCard(card));
