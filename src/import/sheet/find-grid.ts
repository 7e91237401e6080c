import { quote } from "../../content/wording";
import { readInput } from "../input";
import { ImportError, type ImportProblems } from "../import-error";
import { textKey } from "../values/text";
import { columnsOf } from "./columns";
import { readCsv } from "./csv";
import { type Grid, type GridRow, HEADER_REACH } from "./grid";
import { SHEET_FIELDS, type SheetKind, type Wordings } from "./headers";
import { readWorkbook } from "./xlsx";

/** How much a row looks like the header. */
export type ScoreRow = (row: GridRow) => number;

export function findHeader(grid: Grid, scoreRow: ScoreRow): { row?: GridRow; score: number } {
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
    if (!grid) throw new ImportError(`The workbook shows no sheet ${quote(wanted)}. It has ${names(all)}.`);
    return grid;
  }
  const required = Object.values<Wordings[string]>(SHEET_FIELDS[kind]).filter((field) => field.required);
  const filled = all.filter((grid) => grid.rows.length > 0);
  const fitting = filled.filter((grid) => findHeader(grid, scoreRow).score > 3 * (required.length - 1));
  const titled = fitting.filter(({ name = "" }) => textKey(name).includes(kind.replace(/s$/, "")));
  const candidates = [titled, fitting, filled].find((grids) => grids.length > 0) ?? [];
  if (candidates.length > 1) {
    throw new ImportError(
      `The sheets ${names(candidates)} could each be meant. Choose with --sheet ${names(candidates.slice(0, 1))}`,
    );
  }
  return candidates[0] ?? { rows: [] };
}

/** The one grid of a file that holds the list. */
export async function readGrid(
  file: string,
  kind: SheetKind,
  scoreRow: ScoreRow,
  sheet: string | undefined,
  remarks: ImportProblems,
): Promise<Grid> {
  const input = readInput(file);
  if (input.form === "text") {
    if (/^\s*(?:\{\s*"|\[\s*[{\]])/.test(input.text)) {
      throw new ImportError(
        `${file} is JSON, not a sheet. For a schedule.json: npm run import -- pretalx FILE`,
      );
    }
    return readCsv(input.text, (grid) => findHeader(grid, scoreRow).score);
  }
  const grids = await readWorkbook(input.bytes, file);
  const grid = chooseWorksheet(grids, kind, scoreRow, sheet);
  if (grids.length > 1 && grid.name)
    remarks.note(`Only the sheet ${quote(grid.name)} is read; --sheet chooses another.`);
  return grid;
}
