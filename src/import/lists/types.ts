/** What the cells of a column hold. It decides how import reads them, and which values a column must have. */
export type CellKind =
  /** An `addressId` becomes part of a page's address, so its characters are restricted. An `id` may be any text. */
  | "addressId"
  | "id"
  /**
   * `text` is any line, `place` a university or employer, `title` that of a talk or paper, `post` a job title or role,
   * and `format` a kind of session.
   */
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
  | "tags"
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
  /** These two decide whether a row is published at all. */
  | "decision"
  | "deleted"
  /** A session, by its id or its title. */
  | "session";

/** How to find the column for one field. Some columns, such as "currency", are not fields and only help to read one. */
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
  /**
   * If no column is found for this field, it takes over the column of one of these fields, provided that the values
   * suit it.
   */
  orElse?: readonly string[];
  /**
   * A column with this header is read even if its values look wrong, because ignoring it could give a wrong result,
   * such as a wrong time.
   */
  binding?: boolean;
  /** The column is only looked for if this other field has one too. */
  beside?: string;
  /** The column's text is put in front of this other field's, as in "Posters: Submission". */
  prefixes?: string;
  /** The field may have several columns, such as "Author 1" and "Author 2". */
  several?: boolean;
  /** Recognises the column by its values under any header, such as "Chair: Ada Example". */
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

/** Makes a key for comparing entries. Entries with equal keys match, and an undefined key matches nothing. */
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
  /** The step may pair a row with an entry that has another `sourceId`. No other step does. */
  acrossSources?: boolean;
  /** The step is only used if the file is clearly a new version of the whole list. */
  isGuess?: boolean;
}

/** How the entries of one list are told apart. */
export interface MatchingRules<T> {
  /** The name or topic. */
  title: (entry: Partial<T>) => string;
  /** A key that is equal for two rows about the same entry, as when a form was sent twice. */
  repeat: Key<T>;
  /** A key that tells namesakes apart, such as the affiliation. A row without it may be a repeat of either. */
  distinct?: Key<T>;
  /** The ways to match a row to an entry. They are tried in order, after `sourceId` and `id`. */
  steps: readonly MatchStep<T>[];
  /**
   * New ids are either numbers that follow the highest one, or made from the title. `fallback` is used if the title
   * has no letters.
   */
  newIds?: "counted" | { fallback: string };
  /** Other lists refer to these ids, so a row that replaces a placeholder takes over its id. */
  isLinkedTo?: boolean;
  /** Whether an id was made up for lack of a real one, so that the id in a later row should replace it. */
  isProvisionalId?: (id: string) => boolean;
  /** Whether a row that has an entry's id is about something else. */
  isOther?: (fields: Partial<T>, entry: T) => boolean;
  /** Merges two rows about one entry, where it would be wrong for the later row simply to win. */
  join?: (earlier: Partial<T>, later: Partial<T>) => Partial<T>;
  /** Keys for fields whose values can be equal although they are spelt differently, such as one time in two zones. */
  compareBy?: Readonly<Record<string, Key<T>>>;
  /** Corrects an updated entry, for fields that must not simply be overwritten. */
  adjust?: (updated: T, old: T, fields: Partial<T>) => T;
}

/** How a list is read from a sheet. */
export interface SheetRules<T = ListEntry> {
  /** The rule for each field. The first required field is the row's subject: its name or title. */
  columns: Readonly<Record<string, ColumnRule>>;
  /**
   * A heading row gives its text to this field of the rows under it. A row is a heading if its one cell matches
   * `words` or is merged across the table.
   */
  heading?: {
    field: string;
    words?: RegExp;
    /** Words like "Treasurer", which make a heading only in the name column. Elsewhere they are ordinary values. */
    notNames?: RegExp;
  };
  /**
   * The sheet may be a grid, whose headers give the field `header` (such as rooms) and whose cells give the field
   * `cell` (such as titles).
   */
  across?: { header: string; cell: string };
  /** A row whose name or title matches this is a total, and is skipped. */
  totals?: RegExp;
  /** If the sheet has columns about a review, only rows with an accepting decision are imported. */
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
