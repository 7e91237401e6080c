import type { Edition, FileKind } from "../model";
import type { ProblemList } from "../problem";
import { isPhotoName } from "./file-names";
import { type FolderListing, under } from "./folder";
import { type JsonFile, readJsonFile, unreadFile } from "./json-file";

export type EditionKind = Exclude<FileKind, "site">;

/** An edition as it was read, faults and all. */
export interface EditionFiles extends Pick<Edition, "year" | "photos" | "files"> {
  json: { [Kind in EditionKind]: JsonFile<Kind> };
}

export function readEdition(
  listing: FolderListing,
  year: number,
  problems: ProblemList,
  overrides?: ReadonlyMap<string, string>,
): EditionFiles {
  function read<Kind extends EditionKind>(kind: Kind): JsonFile<Kind> {
    const file = `${year}/${kind}.json`;
    if (listing.files.includes(file))
      return readJsonFile(listing.dir, file, kind, problems, overrides?.get(file));
    // A missing file is an empty one, except event.json, which the check of the folders asks for.
    return kind === "event" ? unreadFile(file) : readJsonFile(listing.dir, file, kind, problems, "");
  }
  return {
    year,
    photos: under(`${year}/gallery`, listing.files).filter(
      (name) => !name.includes("/") && isPhotoName(name),
    ),
    files: under(`${year}/files`, listing.files),
    json: {
      event: read("event"),
      home: read("home"),
      committee: read("committee"),
      speakers: read("speakers"),
      schedule: read("schedule"),
      ambassadors: read("ambassadors"),
      gallery: read("gallery"),
    },
  };
}

/** The edition itself, when each of its files fits the model. */
export function toEdition({ json, ...folder }: EditionFiles): Edition | undefined {
  const values = Object.entries(json).map(([kind, { value }]) => [kind, value] as const);
  if (values.some(([, value]) => value === undefined)) return undefined;
  return { ...folder, ...Object.fromEntries(values) } as Edition;
}
