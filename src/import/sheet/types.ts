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

/** A column, with what is needed to guess its field: its header, the header's plain `words`, and its first values. */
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
  /**
   * `row` is missing if the sheet has no header. A `score` of 0 means that the first row was taken although none of
   * its texts is a known header.
   */
  header: { row?: GridRow; score: number };
  /** The sheet is a download of one of this site's own lists. */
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
  /** The text comes from a heading or from a cell above, not from the row itself. */
  isInherited?: boolean;
}

export interface TableRow {
  origin: Origin;
  /**
   * The row's cells by field. Columns without a field are dropped before this point, so they can never be published.
   */
  cells: Record<string, Cell[] | undefined>;
  /** The zone that a line of the sheet names, with the time of day if it gives one. */
  zone?: string;
  clock?: string;
  /** A key that is equal for all the rows over which one title cell is merged. */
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
  /** The headers of the columns that give each field. `words` has the plain words of every header. */
  headers: ReadonlyMap<string, string[]>;
  words: string[];
  /** An error for each required field that has no column. Such a sheet can only update existing entries. */
  missing: ReadonlyMap<string, ImportError>;
}

/** What one cell of a grid says, by field. */
export interface GridCell {
  column: Column;
  texts: Record<string, string | undefined>;
}
