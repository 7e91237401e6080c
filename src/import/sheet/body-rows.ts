import type { SheetRules } from "../../content/lists/sheet";
import { ImportError, type ImportProblems } from "../import-error";
import type { Origin } from "../types";
import { looksLikeTime } from "../values/time-cell";
import type { Column } from "./column-values";
import { filledCells, type GridRow } from "./grid";
import { type Heading, headingIn } from "./headings";
import type { Layout } from "./layout";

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

/** A title is passed over without a word, but what may be entries is not. */
function reportRowsAbove(
  { above, header, across }: Layout,
  used: readonly Column[],
  problems: ImportProblems,
): void {
  const number = header.row?.number;
  const earlier = above.slice(0, -1).find((row) => isHeaderToo(row, used));
  if (earlier) throw new ImportError(`Rows ${earlier.number} and ${number} each head a table.`, SECOND_TABLE);
  if (number === undefined)
    problems.note(
      "The sheet has no header, so its first row is imported too.",
      "Otherwise add --header-row 1",
    );
  else if ((header.score === 0 && across.length === 0) || above.some((row) => filledCells(row).length > 1)) {
    const fix = "--header-row names another, and --header-row 0 none.";
    problems.note(`Row ${number} is taken as the header, and only what stands under it is imported.`, fix);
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
  problems: ImportProblems,
): BodyRow[] {
  const { mapping, header, grid, columns } = layout;
  const used = [...mapping.values()].flat().filter((column) => column.header);
  const [start] = mapping.get("start") ?? [];
  const isDay = ({ cells }: GridRow): boolean => start !== undefined && cells[start.index] !== undefined;
  reportRowsAbove(layout, used, problems);
  let { across } = layout;
  const items: BodyRow[] = [];
  for (const row of layout.body) {
    const last = items.at(-1);
    const heading = headingIn(row, layout, rules);
    const time = (start && row.cells[start.index]) ?? "";
    const hasRooms =
      across.length > 0 &&
      start !== undefined &&
      filledCells(row).filter(({ index }) => index > start.index).length > 1;
    if (
      hasRooms &&
      !looksLikeTime(time) &&
      ((time !== "" && isSame(time, start)) || (heading && isDay(row)) || (last?.heading && !time))
    ) {
      // Each day of a grid may have rooms of its own.
      const others = filledCells(row).filter(
        ({ index }) => ![...mapping.values()].flat().some((column) => column.index === index),
      );
      across = others
        .filter(({ index }) => index > start.index)
        .map(({ index, text }) => ({ index, header: text, words: "", values: [] }));
      if (heading) items.push({ row, heading, across });
    } else if (used.length > 0 && used.every((column) => isSame(row.cells[column.index], column))) continue;
    else if (heading) items.push({ row, heading, across });
    else if (isHeaderToo(row, used))
      problems.refuse(
        { message: "It heads a second table, with other columns.", fix: SECOND_TABLE },
        originOf(row),
      );
    else if (start && across.length > 0 && last && !last.heading && (!time || row.continued?.[start.index]))
      last.row = appendTo(last.row, row, across);
    else if (
      grid.name === undefined &&
      header.row &&
      columns.length > 0 &&
      row.cells.slice(header.row.cells.length).some(Boolean)
    ) {
      problems.refuse(
        {
          message: "It has more cells than the header.",
          fix: "Put a text that holds the separator in quotes.",
        },
        originOf(row),
      );
    } else items.push({ row, across });
  }
  return items;
}
