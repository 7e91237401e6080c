import { LIMITS } from "../../content/limits";
import { ImportError, type ImportProblems } from "../import-error";
import { type Column, type ColumnChoice, columnsOf, headerScore, mapColumns, type Mapping } from "./columns";
import { findHeader, readGrid, type ScoreRow } from "./find-grid";
import type { GridRow } from "./grid";
import { isPrivate, SHEET_FIELDS, type SheetKind, type Wordings } from "./headers";

export interface SheetOptions {
  columns?: readonly ColumnChoice[];
  /** The worksheet's name. */
  sheet?: string;
}

export interface Table {
  mapping: Mapping;
  ignored: Column[];
  /** Only the mapped columns get this far, so no other can ever be written. */
  rows: { where: string; values: Record<string, string | undefined> }[];
}

const SECOND_TABLE = "Put all rows under one header, or import each table from a file of its own.";

const isSame = (cell: string | undefined, { header }: Column): boolean =>
  cell?.toLowerCase() === header.toLowerCase();

/** Whether a row heads a table of the same list, with its columns in whatever order. */
const isHeaderToo = ({ cells }: GridRow, used: readonly Column[]): boolean =>
  used.filter((column) => cells.some((cell) => isSame(cell, column))).length >= Math.min(2, used.length);

/** A title is passed over without a word, but what may be entries is not. */
function reportRowsAbove(
  above: readonly GridRow[],
  header: GridRow,
  used: readonly Column[],
  remarks: ImportProblems,
): void {
  const earlier = above.slice(0, -1).find((row) => isHeaderToo(row, used));
  if (earlier)
    throw new ImportError(`Rows ${earlier.number} and ${header.number} each head a table. ${SECOND_TABLE}`);
  if (above.some((row) => columnsOf(row.cells).length > 1))
    remarks.note(`Row ${header.number} is taken as the header, and what stands above it is not imported.`);
}

export async function readTable(
  file: string,
  kind: SheetKind,
  options: SheetOptions,
  remarks: ImportProblems,
): Promise<Table> {
  const { columns: choices = [], sheet } = options;
  const fields: Wordings = SHEET_FIELDS[kind];
  const scoreRow: ScoreRow = (row) => headerScore(row.cells, fields, choices);
  const grid = await readGrid(file, kind, scoreRow, sheet, remarks);
  const header = findHeader(grid, scoreRow).row;
  if (!header) throw new ImportError(`${file} is empty. Download or save it again.`);
  const columns = columnsOf(header.cells);
  const mapping = mapColumns(columns, fields, choices);
  const used = [...mapping.values()].flat();
  const contacts = columns.filter((column) => isPrivate(column.header));

  const above = grid.rows.filter((row) => row.number < header.number);
  reportRowsAbove(above, header, used, remarks);

  const body = grid.rows.filter((row) => row.number > header.number);
  if (body.length > LIMITS.listEntries) {
    throw new ImportError(
      `${file} has too many rows: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    );
  }
  const rows = body.flatMap((row) => {
    const where = `Row ${row.number}`;
    if (used.every((column) => isSame(row.cells[column.index], column))) return [];
    if (isHeaderToo(row, used)) {
      remarks.fault(where, `it heads a second table, with other columns. ${SECOND_TABLE}`);
      return [];
    }
    // A row count or a tick box is often filled in far below the last real row. An address means a person.
    if ([...used, ...contacts].every(({ index }) => !row.cells[index])) {
      remarks.note(`${where} is passed over: it has nothing in the imported columns.`);
      return [];
    }
    if (row.hidden) remarks.note(`${where} is hidden in the sheet, and is imported like the others.`);
    if (grid.name === undefined && row.cells.slice(header.cells.length).some(Boolean)) {
      remarks.fault(
        where,
        "it has more cells than the header. Put a text that holds the separator in quotes.",
      );
      return [];
    }
    const values = [...mapping].map(([field, found]) => [
      field,
      found.flatMap(({ index }) => row.cells[index] || []).join("\n") || undefined,
    ]);
    return [{ where, values: Object.fromEntries(values) as Table["rows"][number]["values"] }];
  });
  if (rows.length === 0) {
    remarks.stopOnFaults();
    throw new ImportError(`${file} has no rows under its header.`);
  }
  return { mapping, ignored: columns.filter((column) => !used.includes(column)), rows };
}
