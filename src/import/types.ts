import type { Edit } from "../changes/edits";
import type { ContentFolder, FileChange } from "../content/folder";
import type { Problem, WordedProblem } from "../content/problem";

export type PlainObject = Record<string, unknown>;

export const isPlainObject = (value: unknown): value is PlainObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The user's choice of a column for a field. An empty header leaves the field out, and an empty field leaves the
 * column out.
 */
export interface ColumnChoice {
  field: string;
  /** The header's text, or the column's letter. */
  header: string;
}

/** The user's instructions for reading a file. Each is a flag in the terminal and a control in the editor. */
export interface ImportOptions {
  year?: number;
  replace?: boolean;
  /** Marks the talks that the file lacks as cancelled. */
  cancelMissing?: boolean;
  columns?: readonly ColumnChoice[];
  /** Default values by field, written as they would be in a cell. They are used for each row that has none. */
  set?: Readonly<Record<string, string>>;
  sheets?: readonly string[];
  /** The row that heads the columns; 0 for a sheet without one. */
  headerRow?: number;
  timeZone?: string;
  dateOrder?: "dmy" | "mdy";
  encoding?: string;
  /** The chosen option of each question, by its id. */
  answers?: Readonly<Record<string, string>>;
  /** The texts that were typed over cells in the editor's grid, by `ShownCell.key`. */
  fixes?: Readonly<Record<string, string>>;
  /** Assume nothing: any open question stops the import. */
  strict?: boolean;
}

/** A picture that is ready to be stored: upright, and without its metadata. */
export interface Portrait {
  bytes: Uint8Array;
  extension: string;
}

/** Where portraits come from. A function rejects, with a sentence for the editor, if it gets no picture. */
export interface PortraitSources {
  files?: readonly { name: string; read(): Promise<Portrait> }[];
  download?(urls: readonly string[]): Promise<Portrait>[];
}

export interface ImportRequest extends ImportOptions {
  kind: string;
  fileName: string;
  bytes: Uint8Array;
  portraits?: PortraitSources;
  /** Fills `rows`, which only the editor shows. */
  showsRows?: boolean;
}

/** A place in the imported file. */
export interface Origin {
  /** As a message names it: "Row 3", or "Session 2". */
  where: string;
  line?: number;
}

/** Something that the user can reach for: a flag or command in the terminal, and a field or page in the editor. */
export type Control =
  | "column"
  | "set"
  | "sheet"
  | "headerRow"
  | "timeZone"
  | "encoding"
  | "year"
  | "photos"
  | "fetchPhotos"
  | "answer"
  | "check"
  | "newEdition"
  | "event";

/** Advice as data. `{ to: "choose another", use: "sheet" }` is "To choose another, use --sheet" in the terminal. */
export interface Advice {
  to: string;
  use: Control;
  /** What to type after the flag or the command. */
  value?: string;
}

/** An error stops the import, and a warning is a note on what was done. Its texts name no flag and no command. */
export interface ImportProblem extends WordedProblem, Partial<Origin> {
  advice?: Advice;
  /** The field of the cell that it is about, if it is about one cell. */
  field?: string;
  /** The options that would solve it. The terminal shows them as flags, and the editor as a button. */
  remedy?: ImportOptions;
  /** The content checker's own problem, if that is where this one comes from, and the content that it was found in. */
  checkerProblem?: { problem: Problem; folder: ContentFolder };
  /** If the problem is an unanswered question, the id of that question. */
  question?: string;
}

/** A question to the user about something that can be read in several ways. Rows with the same doubt share one. */
export interface Question {
  /** The same doubt has the same id in every import. */
  id: string;
  text: string;
  /** The words that `--answer` takes, and what each means. */
  options: string[];
  labels: Record<string, string>;
  /** The option that is used until the user answers. If there is none, nothing is written without an answer. */
  assumed?: string;
  answer?: string;
  /** The first cells that it is about, and how many rows there are in all. */
  cells: { where: string; text: string }[];
  rows: number;
}

export interface ColumnReport {
  letter: string;
  header: string;
  /** Its first value. A private column shows none. */
  example?: string;
  /** The column's first few values. For a column that is left out, `mightBe` is the field that it seems to hold. */
  examples?: string[];
  mightBe?: string;
  field?: string;
  isPrivate: boolean;
}

/** What happens to one file, with a line of text for each entry. */
export interface ListReport {
  file: string;
  added: string[];
  changed: string[];
  removed: string[];
  /** Entries that the imported file lacks, and that stay. */
  kept: string[];
  unchanged: number;
}

export type Mark = "refused" | "doubtful";

export interface ShownCell {
  field: string;
  key: string;
  /** What the file says. `text` differs from it if the cell has a fix. */
  original: string;
  text: string;
  mark?: Mark;
}

export interface ShownRow {
  where: string;
  cells: ShownCell[];
  mark?: Mark;
  messages: string[];
  /** The entries that the row gives, as they will be published. */
  results: string[];
}

export interface ImportPlan {
  /** The visible sheets of a workbook. */
  sheets: string[];
  /** The fields that a column may give. */
  fields: { name: string; required: boolean }[];
  columns: ColumnReport[];
  lists: ListReport[];
  /** The first entries as they will be published. */
  preview: string[];
  /** Every row of a sheet, for the editor's grid. A programme's export has none. */
  rows: ShownRow[];
  problems: ImportProblem[];
  /** The questions that are still open. `answered` has those that were answered in this import or an earlier one. */
  questions: Question[];
  answered: Question[];
  /** What to hand to `save`, and the files that this changes. Both are empty where there is an error. */
  edits: Edit[];
  changes: FileChange[];
}
