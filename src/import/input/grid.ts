import { LIMITS } from "../../content/limits";
import { ImportError } from "../import-error";

/** The cells of a sheet as text. Rows without any text are left out. */
export interface Grid {
  /** The worksheet's name; a CSV file has none. */
  name?: string;
  rows: GridRow[];
  /** It was made from records: its first row has their keys, and every other row is one of them. */
  isRecords?: boolean;
}

export interface GridRow {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** May have holes. */
  cells: (string | undefined)[];
  hidden?: boolean;
  /** By column: the address of a cell's hyperlink. */
  links?: (string | undefined)[];
  /** By column: the last column of a merged cell, whose text stands in its first. */
  reaches?: (number | undefined)[];
  /** By column: the cell is merged with the one above, and repeats its text. */
  continued?: (boolean | undefined)[];
}

export const filledCells = ({ cells }: GridRow): { index: number; text: string }[] =>
  cells.flatMap((text, index) => (text ? [{ index, text }] : []));

/** Zero-based columns, and rows as they are numbered. */
export interface Range {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A cell merged down several rows, such as a date, holds for each of them that has anything else. */
export function mergeCells(rows: ReadonlyMap<number, GridRow>, { left, right, top, bottom }: Range): void {
  const first = rows.get(top);
  const text = first?.cells[left];
  for (let number = top; text && number <= Math.min(bottom, top + MOST_ROWS); number++) {
    const row = rows.get(number);
    if (!row) continue;
    row.cells[left] = text;
    if (right > left) (row.reaches ??= [])[left] = right;
    if (number > top) (row.continued ??= [])[left] = true;
  }
}

/** How many rows of titles and notes may stand above the header. */
export const HEADER_REACH = 50;

/** Reading stops here, since such a sheet is refused. */
export const MOST_ROWS = LIMITS.listEntries + HEADER_REACH + 1;

export const MOST_COLUMNS = 1000;

export const tooManyColumns = (row: number): ImportError =>
  new ImportError(
    `Row ${row} has too many columns: the limit is ${MOST_COLUMNS.toLocaleString("en")}.`,
    "Save only the columns that you need.",
  );

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

export const columnIndex = (letters: string): number =>
  [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
