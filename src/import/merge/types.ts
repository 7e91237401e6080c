import type { Origin } from "../types";

/** What one row of a sheet, or one item of an export, says. A field that it lacks is left as it is. */
export interface Row<T> {
  origin: Origin;
  fields: Partial<T>;
  /** In a download of ours, the entry that the row came from. There a field that is set to undefined is removed. */
  entry?: T;
  /** The fields to remove from the entry, such as the speakers of a talk whose cell now says "TBA". */
  clears?: readonly string[];
  /** The address or file name of a portrait that is not in the content folder yet. */
  portrait?: string;
}

/** A row that must not be published. It is only read to find its entry, in case that was published earlier. */
export interface WithheldRow<T> extends Row<T> {
  /** "no" is a refusal or a cancellation, "undecided" is a status like "Under review", and "blank" is an empty cell. */
  reason: "no" | "undecided" | "blank";
}

/** What an import does to one list. */
export interface ListChange<T> {
  before: readonly T[];
  /** The new version of each entry of `before`, at the same index. Undefined removes the entry. */
  after: (T | undefined)[];
  added: T[];
  /** The entries that are not in the imported file, and stay in the list. */
  lacking: T[];
  /** The entries that are removed because the file says that they must not be published, each with its row. */
  withdrawn: Map<T, Origin>;
  /** The entry that each row went into. */
  entryByRow: Map<Row<T>, T>;
  /** Remembers what the rows said, for the next import. */
  remember?(): void;
}

export const listEntriesAfter = <T>({ after, added }: ListChange<T>): T[] =>
  [...after, ...added].filter((entry) => entry !== undefined);

export const startListChange = <T>(before: readonly T[]): ListChange<T> => ({
  before,
  after: [...before],
  added: [],
  lacking: [],
  withdrawn: new Map(),
  entryByRow: new Map(),
});

export const dropUndefined = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
