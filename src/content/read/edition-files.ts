import { type ContentFolder, type FolderListing, listPathsUnder } from "../folder";
import { allLists, type ListName } from "../lists";
import type { Edition } from "../model";
import type { ProblemList } from "../problem";
import { isPhotoName } from "./file-names";
import { emptyFile, type JsonFile, readJsonFile, unreadFile } from "./json-file";

export type EditionKind = "event" | "home" | ListName;

/** An edition's parsed files, which may have errors. */
export interface EditionFiles extends Pick<Edition, "year" | "photos" | "files"> {
  json: { [Kind in EditionKind]: JsonFile<Kind> };
}

export function readEdition(
  folder: ContentFolder,
  listing: FolderListing,
  year: number,
  problems: ProblemList,
): EditionFiles {
  function read(kind: EditionKind): JsonFile {
    const file = `${year}/${kind}.json`;
    if (listing.sizes.has(file)) return readJsonFile(folder, file, kind, problems);
    // A missing file counts as empty. A missing event.json is an error, which `checkFolders` reports.
    return kind === "event" ? unreadFile(file) : emptyFile(file, kind);
  }
  const kinds: EditionKind[] = ["event", "home", ...allLists().map(([name]) => name)];
  return {
    year,
    photos: listPathsUnder(`${year}/gallery`, listing.files).filter(
      (name) => !name.includes("/") && isPhotoName(name),
    ),
    files: listPathsUnder(`${year}/files`, listing.files),
    json: Object.fromEntries(kinds.map((kind) => [kind, read(kind)])) as EditionFiles["json"],
  };
}

/** The edition itself, when each of its files fits the model. */
export function toEdition({ json, ...folder }: EditionFiles): Edition | undefined {
  const values = Object.entries(json).map(([kind, { value }]) => [kind, value] as const);
  if (values.some(([, value]) => value === undefined)) return undefined;
  return { ...folder, ...Object.fromEntries(values) } as Edition;
}
