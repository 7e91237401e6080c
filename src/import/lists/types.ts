/** What the cells of a column hold. It decides how import reads them, and which values a column must have. */
export type CellKind =
  /** Part of an address, or any other id. */
  | "addressId"
  | "id"
  /** A line of text; a university or employer; the title of a talk or paper; a person's post; a kind of session. */
  | "text"
  | "place"
  | "title"
  | "post"
  | "format"
  /** One person, a part of their name, or several people. */
  | "name"
  | "namePart"
  | "names"
  | "language"
  | "markdown"
  | "link"
  | "links"
  | "portrait"
  | "image"
  | "flag"
  | "price"
  /** A day or a time in the forms of dates.json. */
  | "deadline"
  /** One of the edition's days. */
  | "day"
  | "time"
  | "duration"
  | "zone"
  /** These two keep a row out. */
  | "decision"
  | "deleted"
  /** A session, by its id or its title. */
  | "session";

/** How a column of a sheet is found. Its key is a field of the entry, or helps to read one. */
export interface ColumnRule {
  holds: CellKind;
  /**
   * Patterns for the whole header, the surest first. They see it in lower case, without punctuation, brackets
   * and words such as "your": "Name of your University (in full)" is "name university".
   */
  headers: readonly string[];
  required?: boolean;
  /** It is not required of a row that has this field. */
  unless?: string;
  /** Where no column gives it, it takes that of one of these fields if the values suit. */
  orElse?: readonly string[];
  /** A column so headed is read whatever its values, since to pass it over could change the result. */
  binding?: boolean;
  /** It is looked for only once this field has its column. */
  beside?: string;
  /** Its text goes before that of this field, whose values alone would repeat: "Posters: Submission". */
  prefixes?: string;
  /** Several columns add up. */
  several?: boolean;
  /** Values that give the column away under any header. */
  telltale?: (text: string) => boolean;
  /** What to say where no column gives it. */
  advice?: string;
  /** Other names for it in `--column` and `--set`. */
  aliases?: readonly string[];
  /** A value that suits `--set`, for a field that all rows may share. */
  example?: string;
}

export interface ListEntry {
  id?: string;
  formerIds?: string[];
  sourceId?: string;
  sample?: boolean;
}

/** Two entries with one key are the same by that measure; undefined is like no other. */
export type Key<T> = (entry: Partial<T>) => string | undefined;

export interface MatchStep<T> {
  key: Key<T>;
  /** The key of an entry that is in the list already, where that differs. */
  entryKey?: Key<T>;
  /**
   * What to do when a key fits several: leave them to later steps (the default), stop, pair them in order if
   * they are as many, or pair as many as there are.
   */
  several?: "stop" | "pair" | "fill";
  /** It pairs two that have different ids from an export, which no other step does. */
  acrossSources?: boolean;
  /** It counts only where the file is plainly a new version of the whole list. */
  isGuess?: boolean;
}

/** How the entries of one list are told apart. */
export interface MatchingRules<T> {
  /** The name or topic. */
  title: (entry: Partial<T>) => string;
  /** Equal for a row that was sent twice. */
  repeat: Key<T>;
  /** Rows that differ in this are no repeats. A row without it may repeat any. */
  distinct?: Key<T>;
  /** Tried in order, after the export's id and our own. */
  steps: readonly MatchStep<T>[];
  /** New ids count on from the highest, or are made from the title (with this word where that gives none). */
  newIds?: "counted" | { fallback: string };
  /** Other files may name these ids, so a row takes over the id of the stand-in that it matches. */
  isLinkedTo?: boolean;
  /** Whether an entry's id only stood in for the one that a row now brings. */
  isProvisionalId?: (id: string) => boolean;
  /** Whether a row that has an entry's id is about something else. */
  isOther?: (fields: Partial<T>, entry: T) => boolean;
  /** What two rows about one entry come to, where the later must not simply count. */
  join?: (earlier: Partial<T>, later: Partial<T>) => Partial<T>;
  /** Keys for fields whose values can be equal although they are spelt differently, such as one time in two zones. */
  compareBy?: Readonly<Record<string, Key<T>>>;
  /** The last word on an update, where plain overwriting is not right. */
  adjust?: (updated: T, old: T, fields: Partial<T>) => T;
}

/** How a list is read from a sheet. */
export interface SheetRules<T = ListEntry> {
  /** The first one that is required says what a row is about. */
  columns: Readonly<Record<string, ColumnRule>>;
  /** A row with one cell, worded so or merged across the table, gives this field to the rows under it. */
  heading?: {
    field: string;
    words?: RegExp;
    /** These make a heading only in the column of names, where they cannot be a value. */
    notNames?: RegExp;
  };
  /** The sheet may have a column for each value of `header`, with `cell` in its cells. */
  across?: { header: string; cell: string };
  /** A row whose first required field is worded so sums up the others, and is no entry. */
  totals?: RegExp;
  /** A row needs a decision that accepts it, wherever the sheet shows signs of a review. */
  isReviewed?: boolean;
  /** Each row is a session: it has a time on one of the edition's days, and may bring new speakers. */
  isTimetable?: boolean;
  /** The list whose entries this one's entries name. An import must not remove one that is named. */
  refers?: {
    list: string;
    listReferencedIds(entry: T): readonly string[];
    /** The entry with only these ids left. */
    replaceReferencedIds(entry: T, ids: string[]): T;
    /** The entry with each id that it names replaced. */
    renameIds(entry: T, rename: (id: string) => string): T;
  };
  matching(zone: string): MatchingRules<T>;
}
