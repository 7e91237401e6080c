import type { Problem } from "./problem";
import { getFolder, isIgnoredName, pathOrder } from "./read/file-names";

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
}

/** The content as reading, checking and importing see it, wherever it is kept. Only src/changes writes to it. */
export interface ContentFolder {
  /** What messages call the folder, such as "data". */
  name: string;
  list(): FolderListing;
  /** A file, or its first `length` bytes. Undefined if there is none; it throws if the file cannot be opened. */
  read(file: string, length?: number): Uint8Array | undefined;
}

export const toBytes = (data: Uint8Array | string): Uint8Array =>
  typeof data === "string" ? new TextEncoder().encode(data) : data;

/** Builds a folder listing from each file's size. `folders` names extra folders, such as empty ones. */
export function createListing(
  sizes: ReadonlyMap<string, number>,
  folders: readonly string[] = [],
): FolderListing {
  const files = [...sizes.keys()].filter((file) => !file.split("/").some(isIgnoredName)).sort(pathOrder);
  const all = new Set(folders);
  for (const file of files) for (let at = getFolder(file); at; at = getFolder(at)) all.add(at);
  return { files, folders: [...all].sort(pathOrder), sizes, problems: [] };
}

/** The paths under `folder`, relative to it. */
export const listPathsUnder = (folder: string, paths: readonly string[]): string[] =>
  paths.filter((file) => file.startsWith(`${folder}/`)).map((file) => file.slice(folder.length + 1));
