import type { FileChange } from "../content/folder";
import type { Problem } from "../content/problem";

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
  columns?: readonly ColumnChoice[];
  /** The value, as it would be typed in a cell, for each row that lacks one. */
  set?: Readonly<Record<string, string>>;
  sheets?: readonly string[];
  /** The row that heads the columns; 0 for a sheet without one. */
  headerRow?: number;
  timeZone?: string;
  dateOrder?: "dmy" | "mdy";
  encoding?: string;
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

/** An error stops the import; a warning is a note on what was done. */
export interface ImportProblem extends Problem, Partial<Origin> {
  /** The options that would settle it. */
  remedy?: ImportOptions;
}

export interface ColumnReport {
  letter: string;
  header: string;
  /** Its first value. A private column shows none. */
  example?: string;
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
  /** One for each file, for a save that happens all at once. Empty where there is an error. */
  changes: FileChange[];
  /** The same result in steps, after each of which the content is valid. */
  steps: FileChange[];
}
