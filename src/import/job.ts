import type { ListName } from "../content/lists";
import type { ListEntry } from "./lists/types";
import type { ImportMemory } from "./memory";
import type { ListChange } from "./merge/types";
import type { Findings } from "./findings";
import type { TableRow } from "./sheet/types";
import type { ImportOptions, PortraitSources, ShownCell } from "./types";
import type { Zone } from "./values/moment";
import type { ContentStore } from "../changes/store";
import { type ContentFolder, listPathsUnder } from "../content/folder";
import type { FileKind } from "../content/model";
import { ProblemList } from "../content/problem";
import { baseName, isImageName, resolveNamed } from "../content/read/file-names";
import { emptyFile, type JsonFile, readJsonFile, type ValueOf } from "../content/read/json-file";
import { groupBy } from "../lib/util/group-by";
import { ImportError } from "./import-error";

export interface StoredFile<T> {
  /** Relative to the content folder. */
  file: string;
  value: T;
  mentions: JsonFile["mentions"];
}

/** Reads a file that the import builds on. Writing over one that is broken could lose what it holds. */
function readStored<Kind extends FileKind>(
  folder: ContentFolder,
  file: string,
  kind: Kind,
): StoredFile<ValueOf<Kind>> {
  const bytes = folder.read(file);
  if (!bytes && (kind === "site" || kind === "event")) {
    throw new ImportError(`There is no ${folder.name}/${file}.`, { to: "see what is wrong", use: "check" });
  }
  const problems = new ProblemList();
  const { value, mentions } = bytes ? readJsonFile(folder, file, kind, problems) : emptyFile(file, kind);
  const error = problems.all.find(({ severity }) => severity === "error");
  if (value === undefined || error) {
    const { line = 1, column = 1, message = "" } = error ?? {};
    throw new ImportError(`${folder.name}/${file}:${line}:${column} has to be fixed first. ${message}`, {
      to: "see how",
      use: "check",
    });
  }
  return { file, value, mentions };
}

export interface StoredEdition {
  store: ContentStore;
  /** The content as it was opened, which for an older format is without the parts that are left out. */
  folder: ContentFolder;
  year: number;
  read<Kind extends FileKind>(kind: Kind): StoredFile<ValueOf<Kind>>;
  /**
   * Finds the image that a cell names, by its path or by its file name alone. The result is relative to the edition's
   * folder.
   */
  findImage(named: string): string | undefined;
}

/**
 * Opens an edition for an import. Each file is read on first use, so a broken file that the import does not need
 * cannot stop it.
 */
export async function openEdition(
  store: ContentStore,
  askedYear: number | undefined,
): Promise<StoredEdition> {
  const { folder } = await store.check();
  const year = askedYear ?? readStored(folder, "site.json", "site").value.currentEdition;
  const listing = folder.list();
  if (!listing.folders.includes(String(year))) {
    throw new ImportError(`${folder.name} has no edition ${year}.`, {
      to: "start it",
      use: "newEdition",
      value: String(year),
    });
  }
  const files = new Map<FileKind, StoredFile<unknown>>();
  function read<Kind extends FileKind>(kind: Kind): StoredFile<ValueOf<Kind>> {
    if (!files.has(kind)) files.set(kind, readStored(folder, `${year}/${kind}.json`, kind));
    return files.get(kind) as StoredFile<ValueOf<Kind>>;
  }
  const images = listing.files.filter(isImageName).map((file) => file.normalize("NFC"));
  const paths = new Set(images);
  const byName = groupBy(listPathsUnder(String(year), images), (file) =>
    file.startsWith("gallery/") ? undefined : baseName(file).toLowerCase(),
  );
  function findImage(named: string): string | undefined {
    if (paths.has(resolveNamed(String(year), named) ?? "")) return named;
    const [only, other] = named.includes("://") ? [] : (byName.get(baseName(named).toLowerCase()) ?? []);
    return other ? undefined : only;
  }
  return { store, folder, year, read, findImage };
}

/** What every step of one import works with. */
export interface Job {
  edition: StoredEdition;
  /** The user's options. Aliases in `set`, such as "duration", have been replaced by the fields' own names. */
  options: ImportOptions;
  /** `--time-zone`, once it is read. */
  askedZone?: Zone;
  portraits?: PortraitSources;
  /** The file is a download of this site's own list, in which a placeholder is an entry like any other. */
  isDownload?: boolean;
  /** The cells of a sheet's rows, with the fixes that were typed over them. */
  cellsByRow?: Map<TableRow, ShownCell[]>;
  memory: ImportMemory;
  /** What the import does to each list that it touches. */
  lists: Map<ListName, ListChange<ListEntry>>;
  problems: Findings;
}
