import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import sharp, { type Sharp } from "sharp";
import {
  type PhotoFacts,
  type PhotoFormat,
  getRenditionName,
  getVectorName,
} from "../../lib/media/photo-files";
import { detectTone } from "../artwork/tone";
import { readOrCreate, writeWhole } from "../disk/cached-file";
import { decodePicture, type Pixels } from "./decode";

const MAX_BYTES = 60_000;

const PLAIN_ELEMENTS = new Set(
  "svg g defs use symbol title desc path circle ellipse line polyline polygon rect text tspan linearGradient radialGradient stop mask clipPath pattern".split(
    " ",
  ),
);

/**
 * Whether an SVG is small and holds nothing but shapes, and so may be published as it is. Any other is drawn to
 * pixels, which leaves behind its scripts, outside links, embedded photos and its editor's notes.
 */
export function isPlainSvg(svg: string): boolean {
  const body = svg.replace(/^\s*<\?xml [^>]*\?>/, "");
  const elements = [...body.matchAll(/<\/?([^\s/>]*)/g)].map(([, name]) => name ?? "");
  return (
    svg.length <= MAX_BYTES &&
    body.includes("http://www.w3.org/2000/svg") &&
    elements.every((name) => PLAIN_ELEMENTS.has(name)) &&
    !/[\s"'/]on\w+\s*=|href\s*=\s*(?!["']#)|url\((?!["']?#)|\\|&#|\s(?!xml|xlink)\w+:[\w-]+\s*=/i.test(body)
  );
}

const ENCODERS = {
  avif: { quality: 50, effort: 2 },
  webp: { quality: 76 },
} as const;

/** The width at which a plain SVG is drawn to find its tone. */
const SAMPLE_WIDTH = 400;

export interface PhotoFolders {
  /** Keeps every file ever made, so that a photo that is restored, or used again, is not processed again. */
  cache: string;
  published: string;
}

type Shape = Pick<PhotoFacts, "width" | "height" | "colour" | "tone">;

async function measureShape(pixels: Pixels): Promise<Shape> {
  const { width, height, open } = pixels;
  const { isOpaque, dominant } = await sharp(
    await open().resize(32, 32, { fit: "fill" }).png().toBuffer(),
  ).stats();
  const colour = `#${Buffer.from([dominant.r, dominant.g, dominant.b]).toString("hex")}`;
  return {
    width,
    height,
    colour: isOpaque ? colour : null,
    tone: isOpaque ? null : await detectTone(pixels),
  };
}

/** Publishes a picture at the `wanted` widths, or at its own where it is smaller. The original stays behind. */
export async function makeRenditions(
  file: string,
  wanted: readonly number[],
  folders: PhotoFolders,
): Promise<PhotoFacts> {
  const bytes = await readFile(file);
  const hash = createHash("sha256").update(JSON.stringify(ENCODERS)).update(bytes).digest("hex").slice(0, 16);

  async function publish(name: string, make: () => Promise<Buffer>): Promise<void> {
    const target = path.join(folders.published, name);
    if (!existsSync(target))
      await writeWhole(target, await readOrCreate(path.join(folders.cache, name), make));
  }

  async function getCachedShape(make: () => Promise<Shape>): Promise<Shape> {
    const json = await readOrCreate(path.join(folders.cache, `${hash}-facts.json`), async () =>
      JSON.stringify(await make()),
    );
    return JSON.parse(json.toString()) as Shape;
  }

  if (/\.svg$/i.test(file) && isPlainSvg(bytes.toString())) {
    const shape = await getCachedShape(async () => {
      const { width, height } = await sharp(bytes).metadata();
      return {
        width,
        height,
        colour: null,
        tone: await detectTone(await decodePicture(bytes, SAMPLE_WIDTH)),
      };
    });
    await publish(getVectorName(hash), () => Promise.resolve(bytes));
    return { hash, widths: [], ...shape };
  }

  let decoded: Promise<Pixels> | undefined;
  const pixels = (): Promise<Pixels> => (decoded ??= decodePicture(bytes));
  const shape = await getCachedShape(async () => measureShape(await pixels()));
  const widths = [...new Set(wanted.map((width) => Math.min(width, shape.width)))];

  async function resizeTo(width: number): Promise<Sharp> {
    const image = (await pixels()).open().resize({ width });
    return shape.colour ? image.removeAlpha() : image;
  }

  const formats = Object.keys(ENCODERS) as PhotoFormat[];
  await Promise.all(
    widths.flatMap((width) =>
      formats.map((format) =>
        publish(getRenditionName(hash, width, format), async () =>
          (await resizeTo(width)).toFormat(format, ENCODERS[format]).toBuffer(),
        ),
      ),
    ),
  );
  return { hash, widths, ...shape };
}
