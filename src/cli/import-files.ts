import fs from "node:fs";
import path from "node:path";
import { LIMITS, megabytes } from "../content/limits";
import { isIgnoredName, isPhotoName } from "../content/read/file-names";
import { ImportError } from "../import/import-error";
import { tooLarge } from "../import/input/file";
import type { Portrait, PortraitSources } from "../import/types";

/** Larger than any page shows a portrait. */
const PORTRAIT_PIXELS = 1200;

// npm runs scripts from the project's root, not from where the editor stands.
export const fromEditor = (typed: string): string => path.resolve(process.env.INIT_CWD ?? "", typed);

function cannotOpen(file: string, error: unknown): ImportError {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR"
    ? new ImportError(
        `There is no file or folder ${file}.`,
        "Check its name, and put a name with spaces in quotes.",
      )
    : new ImportError(`${file} cannot be opened (${code}).`, "Close it in other programs and try again.");
}

export function readImportFile(file: string): Uint8Array {
  try {
    const stats = fs.statSync(file);
    if (stats.isDirectory()) throw new ImportError(`${file} is a folder.`, "Name the file in it.");
    if (stats.size > LIMITS.workbookBytes) throw tooLarge(file);
    return fs.readFileSync(file);
  } catch (error) {
    throw error instanceof ImportError ? error : cannotOpen(file, error);
  }
}

/** Makes the picture anew from its pixels, so that it is upright and has no GPS position or other metadata. */
export async function toPortrait(bytes: Buffer): Promise<Portrait> {
  // sharp takes a while to load, and most imports have no photos.
  const { decodePicture } = await import("../node/photos/decode");
  try {
    const image = (await decodePicture(bytes))
      .open()
      .resize(PORTRAIT_PIXELS, PORTRAIT_PIXELS, { fit: "inside", withoutEnlargement: true });
    return {
      bytes: await image.flatten({ background: "#fff" }).jpeg({ quality: 88 }).toBuffer(),
      extension: "jpg",
    };
  } catch {
    throw new Error("It is damaged, or is no picture: a link to a private drive gives a sign-in page.");
  }
}

async function readPortrait(file: string): Promise<Portrait> {
  if (!isPhotoName(file)) throw new Error("Save it as JPEG, PNG, WebP, AVIF or HEIC.");
  if (fs.statSync(file).size > LIMITS.photoBytes)
    throw new Error(`It is over the limit of ${megabytes(LIMITS.photoBytes)}.`);
  return toPortrait(fs.readFileSync(file));
}

/** The files of `--photos`. A form keeps its uploads in a folder for each question, so those count too. */
export function portraitFiles(folder: string): PortraitSources["files"] {
  const inFolder = (within: string, depth: number): string[] =>
    fs.readdirSync(path.join(folder, within), { withFileTypes: true }).flatMap((entry) => {
      const name = path.posix.join(within, entry.name);
      if (isIgnoredName(entry.name)) return [];
      return entry.isDirectory() ? (depth > 0 ? inFolder(name, depth - 1) : []) : [name];
    });
  try {
    return inFolder("", 2).map((name) => ({
      name: name.normalize("NFC"),
      read: () => readPortrait(path.join(folder, name)),
    }));
  } catch (error) {
    throw cannotOpen(folder, error);
  }
}
