import type { Problem } from "./problem";
import { folderOf, isIgnoredName, pathOrder } from "./read/file-names";

/** All that a folder holds, at any depth: relative paths with forward slashes, in natural order. */
export interface FolderListing {
  files: string[];
  folders: string[];
  /** Each file's length in bytes. */
  sizes: ReadonlyMap<string, number>;
  /** What could not be listed, such as a link that leads out of the folder. */
  problems: Problem[];
}

export interface FileChange {
  file: string;
  /** A text is written as UTF-8, and null removes the file. */
  data: Uint8Array | string | null;
  /** The bytes that the file had when it was read, or null if it was not there. */
  expected?: Uint8Array | null;
  /** The other files from which the change was worked out, as they were read. They must be unchanged too. */
  dependsOn?: ReadonlyMap<string, Uint8Array | null>;
}

/** All that reading, checking and importing know of the place where the content is kept. */
export interface ContentFolder {
  /** What messages call the folder, such as "data". */
  name: string;
  list(): FolderListing;
  /** A file, or its first `length` bytes. Undefined if there is none; it throws if the file cannot be opened. */
  read(file: string, length?: number): Uint8Array | undefined;
  /** Makes the changes in their order, or none: it throws a `WriteError` if any file is not as `expected`. */
  write(changes: readonly FileChange[]): Promise<void>;
}

/** Nothing was written. The message is for the editor. */
export class WriteError extends Error {
  constructor(
    message: string,
    readonly reason: "changed" | "unwritable",
  ) {
    super(message);
  }
}

export const toBytes = (data: Uint8Array | string): Uint8Array =>
  typeof data === "string" ? new TextEncoder().encode(data) : data;

const isSame = (a: Uint8Array | null, b: Uint8Array | null): boolean =>
  a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;

export function refuseIfChanged(folder: ContentFolder, changes: readonly FileChange[]): void {
  // A file may be written twice, so that each state on the way is valid. Only the first time finds what was read.
  const firsts = new Map(changes.toReversed().map(({ file, expected }) => [file, expected]));
  for (const [file, expected] of [...firsts, ...changes.flatMap(({ dependsOn = [] }) => [...dependsOn])]) {
    if (expected === undefined || isSame(expected, folder.read(file) ?? null)) continue;
    const message = `${folder.name}/${file} was changed by something else in the meantime. Try again.`;
    throw new WriteError(message, "changed");
  }
}

/** A folder that gives each file as it was when first read, and the record of those files for `dependsOn`. */
export function recordingReads(base: ContentFolder): [ContentFolder, ReadonlyMap<string, Uint8Array | null>] {
  const files = new Map<string, Uint8Array | null>();
  function read(file: string, length?: number): Uint8Array | undefined {
    if (length !== undefined) return base.read(file, length);
    if (!files.has(file)) files.set(file, base.read(file) ?? null);
    return files.get(file) ?? undefined;
  }
  return [{ name: base.name, list: () => base.list(), read, write: (changes) => base.write(changes) }, files];
}

/** The listing of some files, by their sizes. `folders` are added to those that hold the files. */
export function listingOf(
  sizes: ReadonlyMap<string, number>,
  folders: readonly string[] = [],
): FolderListing {
  const files = [...sizes.keys()].filter((file) => !file.split("/").some(isIgnoredName)).sort(pathOrder);
  const all = new Set(folders);
  for (const file of files) for (let at = folderOf(file); at; at = folderOf(at)) all.add(at);
  return { files, folders: [...all].sort(pathOrder), sizes, problems: [] };
}

/** The paths under `folder`, relative to it. */
export const under = (folder: string, paths: readonly string[]): string[] =>
  paths.filter((file) => file.startsWith(`${folder}/`)).map((file) => file.slice(folder.length + 1));
