import sharp, { type Sharp } from "sharp";
import { ARTWORKS } from "../../content/model/theme";
import { buildPalette } from "../../content/palette";
import type { Theme } from "../../content/model";
import { getInitial } from "../../lib/text/strings";
import { drawRosetteMark } from "./rosette";
import { setText } from "./text-block";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { memoise } from "../../lib/util/memoise";

/** The shapes of an icon of bootstrap-icons, as SVG on a square of 16. */
export const readIconShapes = memoise((name: string): string => {
  const file = createRequire(path.resolve("package.json")).resolve(`bootstrap-icons/icons/${name}.svg`);
  return readFileSync(file, "utf8")
    .replace(/<\/?svg[^>]*>/g, "")
    .trim();
});

const TRANSPARENT = { r: 0, g: 0, b: 0, alpha: 0 };
const FAVICON_SIZE = 32;
const TOUCH_SIZE = 180;
/** iOS rounds the corners of a touch icon, so a mark keeps clear of them. */
const TOUCH_MARGIN = 16;

const MARK_SIZE = 512;

/** The icon of a site that has no picture for one: the rosette, or without it the first letter of `name`. */
export async function drawDefaultIcon(theme: Theme, name: string): Promise<Buffer> {
  const { ground, bright, glow, accent } = buildPalette(theme).bands;
  const hasRosette = theme.ornament !== "none" && !ARTWORKS.some((kind) => kind === theme.ornament);
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="${MARK_SIZE}" height="${MARK_SIZE}" viewBox="-128 -128 256 256">
    <rect x="-128" y="-128" width="256" height="256" rx="56" fill="${ground}"/>
    ${hasRosette ? drawRosetteMark(glow, accent) : ""}
  </svg>`;
  const box = { width: MARK_SIZE, height: MARK_SIZE, weight: 800, sizes: [400, 280] } as const;
  const letter = hasRosette ? undefined : await setText(getInitial(name), bright, box);
  return sharp(Buffer.from(tile))
    .composite(letter ? [{ input: letter.png }] : [])
    .png()
    .toBuffer();
}

const resizeToSquare = (picture: Buffer, size: number): Sharp =>
  sharp(picture).resize(size, size, { fit: "contain", background: TRANSPARENT });

const encodeSmallPng = (image: Sharp): Promise<Buffer> => image.png({ palette: true, effort: 4 }).toBuffer();

/** An ICO file is a six-byte header, a 16-byte entry for each picture, and the pictures, which may be PNGs. */
function toIco(png: Buffer, size: number): Buffer {
  const head = Buffer.alloc(22);
  head.writeUInt16LE(1, 2); // an icon, not a cursor
  head.writeUInt16LE(1, 4); // pictures
  head.writeUInt8(size, 6);
  head.writeUInt8(size, 7);
  head.writeUInt16LE(1, 10); // colour planes
  head.writeUInt16LE(32, 12); // bits a pixel
  head.writeUInt32LE(png.length, 14);
  head.writeUInt32LE(head.length, 18);
  return Buffer.concat([head, png]);
}

/** iOS shows transparent pixels as black, so the picture is put on the theme's background colour. */
async function drawTouchIcon(picture: Buffer, ground: string): Promise<Buffer> {
  const { isOpaque } = await sharp(picture).stats();
  const margin = isOpaque ? 0 : TOUCH_MARGIN;
  const mark = await resizeToSquare(picture, TOUCH_SIZE - 2 * margin)
    .png()
    .toBuffer();
  const tile = sharp({ create: { width: TOUCH_SIZE, height: TOUCH_SIZE, channels: 3, background: ground } });
  return encodeSmallPng(tile.composite([{ input: mark }]).removeAlpha());
}

/** The icons by file name, from an upright PNG of any shape. `ground` is what shows through it on iOS. */
export async function renderIcons(picture: Buffer, ground: string): Promise<Map<string, Buffer>> {
  // Inside an ICO file, a PNG must have all four channels and no palette.
  const favicon = await resizeToSquare(picture, FAVICON_SIZE).ensureAlpha().png().toBuffer();
  return new Map([
    ["favicon.ico", toIco(favicon, FAVICON_SIZE)],
    ["icon-192.png", await encodeSmallPng(resizeToSquare(picture, 192))],
    ["apple-touch-icon.png", await drawTouchIcon(picture, ground)],
  ]);
}
