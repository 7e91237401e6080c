import fs from "node:fs";
import path from "node:path";
import { LIMITS, megabytes } from "../content/limits";
import { isIgnoredName, isPhotoName } from "../content/read/file-names";
import { ImportError } from "../import/import-error";
import type { ListName } from "../content/lists";
import { combineEntryFiles, isEntryFile } from "../import/input/entry-files";
import { tooLarge } from "../import/input/file";
import type { Portrait, PortraitSources } from "../import/types";

const DOWNLOAD_LIMITS = { seconds: 20, bytes: 10 * 1024 * 1024 };

const AT_ONCE = 4;

async function download(url: string, { seconds, bytes }: typeof DOWNLOAD_LIMITS): Promise<Buffer> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const chunks: Uint8Array[] = [];
  let size = 0;
  let status = 0;
  try {
    const response = await fetch(url, { signal });
    status = response.status;
    for await (const chunk of (response.body ?? []) as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > bytes || !response.ok) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Error(signal.aborted ? `${url} took more than ${seconds} s.` : `${url} cannot be reached.`);
  }
  if (status !== 200) throw new Error(`${url} answers with the status ${status}.`);
  if (size > bytes) throw new Error(`${url} is over the limit of ${megabytes(bytes)}.`);
  return Buffer.concat(chunks);
}

/** Downloads a few at a time, and tells of each that is done. This is all the network that an import ever uses. */
export function downloadPortraits(
  urls: readonly string[],
  tell: (progress: string) => void,
  limits = DOWNLOAD_LIMITS,
): Promise<Portrait>[] {
  const lanes: Promise<unknown>[] = [];
  let done = 0;
  return urls.map((url, at) => {
    const portrait = Promise.resolve(lanes[at % AT_ONCE])
      .then(() => download(url, limits))
      .then(toPortrait);
    lanes[at % AT_ONCE] = portrait
      .then(
        () => "fetched",
        () => "failed",
      )
      .then((outcome) => tell(`Photo ${++done} of ${urls.length}: ${outcome}`));
    return portrait;
  });
}

/** Larger than any page shows a portrait. */
const PORTRAIT_PIXELS = 1200;

// npm runs scripts in the project's root, so a relative path is resolved against the folder in which the user typed
// the command.
export const resolveUserPath = (typed: string): string => path.resolve(process.env.INIT_CWD ?? "", typed);

export function cannotOpen(file: string, error: unknown): ImportError {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR"
    ? new ImportError(
        `There is no file or folder ${file}.`,
        "Check its name, and put a name with spaces in quotes.",
      )
    : new ImportError(`${file} cannot be opened (${code}).`, "Close it in other programs and try again.");
}

/** Reads a file or, for a list, a folder with a file for each entry. */
export function readImportFile(file: string, list?: ListName): Uint8Array {
  try {
    const stats = fs.statSync(file);
    if (stats.isDirectory()) {
      if (!list) throw new ImportError(`${file} is a folder.`, "Name the file in it.");
      const names = listFolder(file).filter(isEntryFile);
      return combineEntryFiles(
        names.map((name) => ({ name, bytes: readImportFile(path.join(file, name)) })),
        list,
        file,
      );
    }
    if (stats.size > LIMITS.workbookBytes) throw tooLarge(file);
    return fs.readFileSync(file);
  } catch (error) {
    throw error instanceof ImportError ? error : cannotOpen(file, error);
  }
}

/** Makes the picture anew from its pixels, so that it is upright and has no GPS position or other metadata. */
async function toPortrait(bytes: Buffer): Promise<Portrait> {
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

/** The files of a folder, and of those inside it down to `depth`. */
const listFolder = (folder: string, depth = 2): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    const inner =
      depth > 0 && !isIgnoredName(entry.name) ? listFolder(path.join(folder, entry.name), depth - 1) : [];
    return inner.map((name) => `${entry.name}/${name}`);
  });

/** The files of `--photos`. A form keeps its uploads in a folder for each question, so those count too. */
export function portraitFiles(folder: string): PortraitSources["files"] {
  try {
    return listFolder(folder)
      .filter((name) => !isIgnoredName(path.posix.basename(name)))
      .map((name) => ({
        name: name.normalize("NFC"),
        read: () => readPortrait(path.join(folder, name)),
      }));
  } catch (error) {
    throw cannotOpen(folder, error);
  }
}
