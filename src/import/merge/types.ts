import type { Origin } from "../types";

/** What one row of a sheet, or one item of an export, says. It has no say on a field that it lacks. */
export interface Row<T> {
  origin: Origin;
  fields: Partial<T>;
  /** The entry that it is known to be an edit of. Here a field that is undefined goes. */
  entry?: T;
  /** The fields that it says are to go. */
  clears?: readonly string[];
  /** The address or file name of a portrait that is not in the content folder yet. */
  portrait?: string;
}

export interface ListChange<T> {
  before: readonly T[];
  /** What becomes of each entry of `before`; undefined removes it. */
  after: (T | undefined)[];
  added: T[];
  /** The entries that the import lacks and leaves in place. */
  lacking: T[];
  /** The entry that each row went into. */
  entryOf: Map<Row<T>, T>;
}

export const entriesAfter = <T>({ after, added }: ListChange<T>): T[] =>
  [...after, ...added].filter((entry) => entry !== undefined);

export const startListChange = <T>(before: readonly T[]): ListChange<T> => ({
  before,
  after: [...before],
  added: [],
  lacking: [],
  entryOf: new Map(),
});

export const dropUndefined = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
