import type { IdMaker } from "../values/ids";

export interface Entry {
  id?: string;
  sourceId?: string;
  sample?: boolean;
}

/** What one row of a sheet, or one item of an export, says. It has no say on a field that it lacks. */
export interface Row<T> {
  where: string;
  fields: Partial<T>;
  /** The fields that it says are to go. */
  clears?: readonly (keyof T)[];
}

/** Two entries with one key are the same by that measure; undefined is like no other. */
export type Key<T> = (entry: Partial<T>) => string | undefined;

export interface MatchStep<T> {
  key: Key<T>;
  /** What to do when a key fits several: leave them to later steps (the default), stop, or pair them in order. */
  several?: "stop" | "pair";
}

/** How the entries of one list are told apart. */
export interface Rules<T> {
  /** The name or topic. */
  title: (entry: Partial<T>) => string;
  /** Equal for a row that was sent twice. */
  repeat: Key<T>;
  /** Tried in order, after the export's id and our own. */
  steps: readonly MatchStep<T>[];
  /** The keys of a new entry, in the order in which they are written. */
  order: readonly string[];
  /** Absent where entries have no id. */
  ids?: (taken: readonly string[]) => IdMaker;
  /** Other files may name these ids, so a row takes over the id of the stand-in that it matches. */
  isLinkedTo?: boolean;
  /** The last word on an update, where plain overwriting is not right. */
  adjust?: (updated: T, old: T, fields: Partial<T>) => T;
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

export const unchanged = <T>(before: readonly T[]): ListChange<T> => ({
  before,
  after: [...before],
  added: [],
  lacking: [],
  entryOf: new Map(),
});

export const withoutGaps = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
