import type { Edit } from "../changes/edits";
import type { ContentFolder, FileChange } from "../content/folder";
import type { Problem, WordedProblem } from "../content/problem";

export type PlainObject = Record<string, unknown>;

export const isPlainObject = (value: unknown): value is PlainObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `--column field=header`. An empty header leaves the field out, and an empty field the column. */
export interface ColumnChoice {
  field: string;
  /** The header's text, or the column's letter. */
  header: string;
}

/** What the editor says about a file. Each is a flag of the command. */
export interface ImportOptions {
  year?: number;
  replace?: boolean;
  /** Marks the talks that the file lacks as cancelled. */
  cancelMissing?: boolean;
  columns?: readonly ColumnChoice[];
  /** The value, as it would be typed in a cell, for each row that lacks one. */
  set?: Readonly<Record<string, string>>;
  sheets?: readonly string[];
  /** The row that heads the columns; 0 for a sheet without one. */
  headerRow?: number;
  timeZone?: string;
  dateOrder?: "dmy" | "mdy";
  encoding?: string;
  /** The chosen option of each question, by its id. */
  answers?: Readonly<Record<string, string>>;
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
  /** The options that would solve it. The terminal shows them as flags, and the editor as a button. */
  remedy?: ImportOptions;
  /** The content checker's own problem, if that is where this one comes from, and the content that it was found in. */
  checkerProblem?: { problem: Problem; folder: ContentFolder };
  /** The id of the open question that it stands for. */
  question?: string;
}

/** Something that can be read in several ways. Rows with the same doubt share one. */
export interface Question {
  /** The same doubt has the same id in every import. */
  id: string;
  text: string;
  /** The words that `--answer` takes, and what each means. */
  options: string[];
  labels: Record<string, string>;
  /** The option that is taken meanwhile. Without one, nothing is written until there is an answer. */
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
  /** Its first few values, and the field that it might be, if it is left out. */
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

export interface ImportPlan {
  /** The visible sheets of a workbook. */
  sheets: string[];
  /** The fields that a column may give. */
  fields: { name: string; required: boolean }[];
  columns: ColumnReport[];
  lists: ListReport[];
  /** The first entries as they will be published. */
  preview: string[];
  problems: ImportProblem[];
  /** The open questions, and those that an answer has settled, now or earlier. */
  questions: Question[];
  answered: Question[];
  /** What to hand to `save`, and the files that this changes. Both are empty where there is an error. */
  edits: Edit[];
  changes: FileChange[];
}
