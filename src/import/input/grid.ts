import { LIMITS } from "../../content/limits";
import { ImportError } from "../import-error";

/** The cells of a sheet as text. Rows without any text are left out. */
export interface Grid {
  /** The worksheet's name; a CSV file has none. */
  name?: string;
  rows: GridRow[];
  /** It was made from records: its first row has their keys, and every other row is one of them. */
  isRecords?: boolean;
  /** The zero-based columns that the worksheet hides. */
  hiddenColumns?: ReadonlySet<number>;
}

export interface GridRow {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** The texts by column. Empty cells may be missing from the array. */
  cells: (string | undefined)[];
  hidden?: boolean;
  /** By column: all of the cell's text was struck through, and has been taken out. */
  struck?: (boolean | undefined)[];
  /** By column: the people of a record's list, each with any affiliation in brackets. They need no splitting. */
  people?: (string[] | undefined)[];
  /** By column: the address of a cell's hyperlink. */
  links?: (string | undefined)[];
  /** By column: the last column of a merged cell, whose text stands in its first. */
  reaches?: (number | undefined)[];
  /** By column: the cell is merged with the one above, and repeats its text. */
  continued?: (boolean | undefined)[];
}

/** A workbook's reader puts struck-through text between these. Unicode keeps both out of real text. */
export const [STRUCK_START, STRUCK_END] = ["\uFDD0", "\uFDD1"];

export const markStruck = (text: string): string => (text.trim() ? STRUCK_START + text + STRUCK_END : text);

export const listFilledCells = ({ cells }: GridRow): { index: number; text: string }[] =>
  cells.flatMap((text, index) => (text ? [{ index, text }] : []));

/** Zero-based columns, and rows as they are numbered. */
export interface Range {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Copies the text of a merged cell, such as a date, into each non-empty row that it covers. */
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

/** Adds a run of zero-based columns to a set. Excel often hides all 16,384 columns after the last one in use. */
export function addColumns(columns: Set<number>, first: number, last: number): void {
  for (let index = Math.max(first, 0); index <= Math.min(last, MOST_COLUMNS); index++) columns.add(index);
}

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
