import { isAnimated } from "../../content/checks/images";
import { LIMITS, megabytes } from "../../content/limits";
import { hasEmbeddedPosition, removeVideoPosition } from "../../content/positions";
import { isImageName, isOtherPictureName } from "../../content/read/file-names";
import { quote } from "../../content/wording";
import { blobHash } from "../../lib/editor";
import { isReservedName } from "../collections/file-names";
import { askToConfirm } from "../shell/questions";
import { redraw } from "./redraw";

/** The longest side that is kept, in pixels. */
export const SIDES = { photo: 2560, portrait: 1200 } as const;

/** A browser's file dialog knows no type for HEIC on most systems, so the endings are named too. */
export const PICTURE_TYPES = "image/*,.heic,.heif";

export const isPicture = (name: string): boolean => isImageName(name) || isOtherPictureName(name);

/** A file as it is to be kept in the content folder. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
}

const readBytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function nameParts(file: File): Promise<{ stem: string; ending: string }> {
  if (file.size > LIMITS.photoBytes)
    throw new Error(
      `${quote(file.name)} is ${megabytes(file.size)}; the limit is ${megabytes(LIMITS.photoBytes)}. Make it smaller.`,
    );
  const [, stem = file.name, ending = ""] = /^(.+)(\.\w+)$/.exec(file.name) ?? [];
  const slug = (await import("../../import/values/ids")).slugify(stem) || "file";
  return { stem: isReservedName(slug) ? `${slug}-file` : slug, ending: ending.toLowerCase() };
}

export async function validateSvg(file: File): Promise<File | undefined> {
  const drawing = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
  return drawing.documentElement.localName === "svg" && !drawing.querySelector("parsererror")
    ? file
    : undefined;
}

async function warnBeforeAdding(file: File, warning: string, yes: string): Promise<void> {
  if (!(await askToConfirm(file.name, warning, yes)))
    throw new Error(`${quote(file.name)} was not added. ${warning}`);
}

/** A picture made upright, reduced and rid of its position. Its name ends in a hash, so it never replaces another. */
export async function preparePicture(file: File, longestSide: number): Promise<Upload> {
  const { stem, ending } = await nameParts(file);
  const picture = ending === ".svg" ? await validateSvg(file) : await redraw(file, longestSide);
  if (!picture)
    throw new Error(
      `${quote(file.name)} is not a picture that can be read. Use a JPEG, PNG, WebP, AVIF, HEIC or SVG file.`,
    );
  if (isAnimated(await readBytes(file))) {
    const warning =
      "It moves, but the site shows only its first frame. To show it moving, add it as an MP4 video.";
    await warnBeforeAdding(file, warning, "Add the first frame");
  }
  const bytes = await readBytes(picture);
  const kind = picture === file ? ending : picture.type === "image/png" ? ".png" : ".jpg";
  return { name: `${stem}-${(await blobHash(bytes)).slice(0, 6)}${kind}`, bytes };
}

/** A download gets a name that is safe in an address. A picture or video loses its position; all else keeps its bytes. */
export async function prepareFile(file: File): Promise<Upload> {
  if (isPicture(file.name)) return preparePicture(file, SIDES.photo);
  const { stem, ending } = await nameParts(file);
  const bytes = removeVideoPosition(await readBytes(file));
  if (await hasEmbeddedPosition(bytes)) {
    const warning =
      "A photo or video inside it holds the GPS position where it was taken, which everyone could read.";
    await warnBeforeAdding(file, warning, "Publish it");
  }
  return { name: stem + ending, bytes };
}
