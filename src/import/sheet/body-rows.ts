import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { filledCells, type GridRow } from "../input/grid";
import type { Origin } from "../types";
import { isPrivate } from "../values/headers";
import { cut, isContact, oneLine } from "../values/text";
import { looksLikeTime } from "../values/time-cell";
import { type Heading, readHeading } from "./headings";
import type { Column, Layout } from "./types";

export interface BodyRow {
  row: GridRow;
  heading?: Heading;
  /** The columns of a grid, under the header that is in force for this row. */
  across: Column[];
}

const SECOND_TABLE = "Put all rows under one header, or import each table from a file of its own.";

const isSame = (cell: string | undefined, { header }: Column): boolean =>
  cell?.toLowerCase() === header.toLowerCase();

/** Whether a row heads a table of the same list, with its columns in whatever order. */
const isHeaderToo = ({ cells }: GridRow, used: readonly Column[]): boolean =>
  used.length > 0 &&
  used.filter((column) => cells.some((cell) => isSame(cell, column))).length >= Math.min(2, used.length);

/** A few values of a row that is left out, without those of e-mail and phone columns. */
export function joinRowValues(row: GridRow, { columns }: Layout): string {
  const hidden = new Set(columns.filter(({ header }) => isPrivate(header)).map(({ index }) => index));
  const shown = filledCells(row).filter(({ index, text }) => !hidden.has(index) && !isContact(text));
  return shown
    .slice(0, 3)
    .map(({ text }) => quote(cut(oneLine(text))))
    .join(", ");
}

function reportRowsAbove(
  layout: Layout,
  used: readonly Column[],
  rules: SheetRules,
  problems: Findings,
): void {
  const { above, header, across } = layout;
  const number = header.row?.number;
  const earlier = above.slice(0, -1).find((row) => isHeaderToo(row, used));
  if (earlier) throw new ImportError(`Rows ${earlier.number} and ${number} each head a table.`, SECOND_TABLE);
  const lost = above
    .filter((row) => !readHeading(row, layout, rules))
    .map((row) => joinRowValues(row, layout));
  if (number === undefined)
    problems.note("The sheet has no header, so its first row is imported too.", {
      to: "take it as the header",
      use: "headerRow",
      value: "1",
    });
  else if ((header.score === 0 && across.length === 0) || lost.length > 0) {
    const rest =
      lost.length > 0 ? `, and what stands above it is left out: ${lost.slice(0, 5).join("; ")}` : "";
    problems.note(`Row ${number} is taken as the header${rest}.`, {
      to: "name another, or 0 for none",
      use: "headerRow",
    });
  }
}

/** In a grid, the lines of one cell are often typed in rows of their own, under one time. */
function appendTo(previous: GridRow, row: GridRow, across: readonly Column[]): GridRow {
  const cells = [...previous.cells];
  for (const { index } of across) {
    if (row.cells[index] && !row.continued?.[index])
      cells[index] = [cells[index], row.cells[index]].filter(Boolean).join("\n");
  }
  return { ...previous, cells };
}

/** The rows under the header, with headings told apart and repeated headers taken out. */
export function bodyRows(
  layout: Layout,
  rules: SheetRules,
  originOf: (row: GridRow) => Origin,
  problems: Findings,
): BodyRow[] {
  const { mapping, header, grid } = layout;
  const used = [...mapping.values()].flat().filter((column) => column.header);
  const [start] = mapping.get("start") ?? [];
  const isDay = ({ cells }: GridRow): boolean => start !== undefined && cells[start.index] !== undefined;
  if (layout.isOwn || grid.isRecords) return layout.body.map((row) => ({ row, across: layout.across }));
  reportRowsAbove(layout, used, rules, problems);
  let { across } = layout;
  const items: BodyRow[] = [];
  for (const row of layout.body) {
    const refuse = (message: string, fix: string): void => problems.refuse({ message, fix }, originOf(row));
    const last = items.at(-1);
    const heading = readHeading(row, layout, rules);
    const time = (start && row.cells[start.index]) ?? "";
    const hasOwnTime = across.some(({ timesAt = -1 }) => row.cells[timesAt]);
    const hasRooms =
      across.length > 0 &&
      start !== undefined &&
      filledCells(row).filter(({ index }) => index > start.index).length > 1;
    if (
      hasRooms &&
      !hasOwnTime &&
      !looksLikeTime(time) &&
      ((time !== "" && isSame(time, start)) || (heading && isDay(row)) || (last?.heading && !time))
    ) {
      // Each day of a grid may have rooms of its own.
      const taken = new Set([...mapping.values()].flat().map(({ index }) => index));
      across = filledCells(row)
        .filter(({ index }) => index > start.index && !taken.has(index))
        .map(({ index, text }) => ({ index, header: text, words: "", values: [] }));
      if (heading) items.push({ row, heading, across });
    } else if (used.length > 0 && used.every((column) => isSame(row.cells[column.index], column))) continue;
    else if (heading) items.push({ row, heading, across });
    else if (isHeaderToo(row, used)) refuse("It heads a second table, with other columns.", SECOND_TABLE);
    else if (
      start &&
      across.length > 0 &&
      last &&
      !last.heading &&
      !hasOwnTime &&
      (!time || row.continued?.[start.index])
    )
      last.row = appendTo(last.row, row, across);
    else if (grid.name === undefined && header.row && row.cells.slice(header.row.cells.length).some(Boolean))
      refuse("It has more cells than the header.", "Put a text that holds the separator in quotes.");
    else items.push({ row, across });
  }
  return items;
}
