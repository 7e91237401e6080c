import { LIMITS } from "../../limits";
import { readInput } from "../input";
import { quote } from "../../wording";
import { type Remarks, Refusal } from "../refusal";
import { textKey } from "../values/text";
import { type Column, type ColumnChoice, columnsOf, headerScore, mapColumns, type Mapping } from "./columns";
import { readCsv } from "./csv";
import { type Grid, type GridRow, HEADER_REACH } from "./grid";
import { SHEET_FIELDS, type SheetKind, type Wordings } from "./headers";
import { readWorkbook } from "./xlsx";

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

type ScoreRow = (row: GridRow) => number;

const sameCells = (a: GridRow, b: GridRow): boolean => textKey(a.cells.join()) === textKey(b.cells.join());

function findHeader(grid: Grid, scoreRow: ScoreRow): { row?: GridRow; score: number } {
  let best: { row?: GridRow; score: number } = { row: grid.rows[0], score: 0 };
  for (const row of grid.rows.slice(0, HEADER_REACH)) {
    const score = scoreRow(row);
    // Of two rows that score alike, the narrower is a title.
    const isWider = columnsOf(row.cells).length > columnsOf(best.row?.cells ?? []).length;
    if (score > best.score || (score === best.score && isWider)) best = { row, score };
  }
  return best;
}

function chooseWorksheet(all: Grid[], kind: SheetKind, scoreRow: ScoreRow, wanted?: string): Grid {
  const names = (grids: Grid[]): string => grids.map(({ name = "" }) => quote(name)).join(", ");
  if (wanted !== undefined) {
    const grid = all.find(({ name = "" }) => textKey(name) === textKey(wanted));
    if (!grid) throw new Refusal(`The workbook shows no sheet ${quote(wanted)}. It has ${names(all)}.`);
    return grid;
  }
  const required = Object.values<Wordings[string]>(SHEET_FIELDS[kind]).filter((field) => field.required);
  const filled = all.filter((grid) => grid.rows.length > 0);
  const fitting = filled.filter((grid) => findHeader(grid, scoreRow).score > 3 * (required.length - 1));
  const titled = fitting.filter(({ name = "" }) => textKey(name).includes(kind.replace(/s$/, "")));
  const candidates = [titled, fitting, filled].find((grids) => grids.length > 0) ?? [];
  if (candidates.length > 1) {
    throw new Refusal(
      `The sheets ${names(candidates)} could each be meant. Choose with --sheet ${names(candidates.slice(0, 1))}`,
    );
  }
  return candidates[0] ?? { rows: [] };
}

async function readGrid(
  file: string,
  kind: SheetKind,
  scoreRow: ScoreRow,
  sheet: string | undefined,
  remarks: Remarks,
): Promise<Grid> {
  const input = readInput(file);
  if (input.form === "text") {
    if (/^\s*(?:\{\s*"|\[\s*[{\]])/.test(input.text)) {
      throw new Refusal(`${file} is JSON, not a sheet. For a schedule.json: npm run import -- pretalx FILE`);
    }
    return readCsv(input.text, (grid) => findHeader(grid, scoreRow).score);
  }
  const grids = await readWorkbook(input.bytes, file);
  const grid = chooseWorksheet(grids, kind, scoreRow, sheet);
  if (grids.length > 1 && grid.name)
    remarks.note(`Only the sheet ${quote(grid.name)} is read; --sheet chooses another.`);
  return grid;
}

export async function readTable(
  file: string,
  kind: SheetKind,
  options: SheetOptions,
  remarks: Remarks,
): Promise<Table> {
  const { columns: choices = [], sheet } = options;
  const fields: Wordings = SHEET_FIELDS[kind];
  const scoreRow: ScoreRow = (row) => headerScore(row.cells, fields, choices);
  const grid = await readGrid(file, kind, scoreRow, sheet, remarks);
  const header = findHeader(grid, scoreRow).row;
  if (!header) throw new Refusal(`${file} is empty. Download or save it again.`);
  const columns = columnsOf(header.cells);
  const mapping = mapColumns(columns, fields, choices);
  const used = [...mapping.values()].flat();

  const body = grid.rows.filter((row) => row.number > header.number);
  if (body.length > LIMITS.listEntries) {
    throw new Refusal(`${file} has too many rows: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`);
  }
  const rows = body.flatMap((row) => {
    const where = `Row ${row.number}`;
    // A row count or an unticked box is often filled in far below the last real row.
    const isBlank = row.cells.every(
      (cell, index) =>
        !cell || (/^(?:\d{1,5}|false)$/i.test(cell) && !used.some((column) => column.index === index)),
    );
    if (isBlank || sameCells(row, header)) return [];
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
    throw new Refusal(`${file} has no rows under its header.`);
  }
  return { mapping, ignored: columns.filter((column) => !used.includes(column)), rows };
}
