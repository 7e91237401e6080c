import type { SheetRules } from "../lists/types";
import type { ImportMemory } from "../memory";
import type { ImportError } from "../import-error";
import type { Grid, GridRow } from "../input/grid";
import type { ColumnChoice, ImportOptions, Origin } from "../types";

/** What reading a sheet needs to know. The keys of `set` are fields. */
export interface SheetContext {
  rules: SheetRules;
  options: ImportOptions;
  /** Holds the columns that were chosen in earlier imports. */
  memory?: ImportMemory;
}

/** A column as it is judged: by its header, and by its first values. */
export interface Column {
  index: number;
  header: string;
  words: string;
  values: string[];
  /** In a grid, the column that holds this one's own times. */
  timesAt?: number;
  /** In a download of ours, the header that the column had before someone retyped it. */
  downloadedAs?: string;
}

/** How one sheet is laid out. */
export interface Layout {
  grid: Grid;
  /** A sheet that starts with its first entry has no `row`. The `score` is 0 for a row that is taken for want of a better. */
  header: { row?: GridRow; score: number };
  /** It was written by `npm run export`. */
  isOwn: boolean;
  /** In a download of ours, the index of the column of stamps. */
  stampAt?: number;
  /** The columns that were chosen in an earlier import, and that this one does not overrule. */
  recalledChoices: ColumnChoice[];
  above: GridRow[];
  body: GridRow[];
  columns: Column[];
  /** The columns of each field. A field that is left out on purpose has none. */
  mapping: Map<string, Column[]>;
  /** The columns of a grid, one for each room or period. */
  across: Column[];
}

export interface Cell {
  text: string;
  header: string;
  /** The address of its hyperlink. */
  link?: string;
  /** The people in it, where the file lists them one by one. */
  people?: string[];
  /** It stands in a heading or a cell above, not in the row itself. */
  isInherited?: boolean;
}

export interface TableRow {
  origin: Origin;
  /** By field. Only the mapped columns get this far, so no other can ever be written. */
  cells: Record<string, Cell[] | undefined>;
  /** The zone that a line of the sheet names, with the time of day if it gives one. */
  zone?: string;
  clock?: string;
  /** The same for the rows that share one merged title. */
  mergedAs?: string;
  /** In a download of ours, the hashes of the row's cells at the time of the download. */
  stamp?: string;
  /** It edits an entry, and has only the cells that are needed for that. */
  isEdit?: boolean;
  /** An empty cell of a grid. */
  isGap?: boolean;
}

export interface Table {
  rows: TableRow[];
  isOwn?: boolean;
  /** The headers of each field that columns give, and those of all columns as `headerWords` gives them. */
  headers: ReadonlyMap<string, string[]>;
  words: string[];
  /** Why the rows cannot make new entries: a refusal for each required field that nothing gives. */
  missing: ReadonlyMap<string, ImportError>;
}

/** What one cell of a grid says, by field. */
export interface GridCell {
  column: Column;
  texts: Record<string, string | undefined>;
}
