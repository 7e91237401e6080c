import { filledCells, type Grid, type GridRow } from "../input/grid";
import { oneLine } from "../values/text";
import { isDeadline, isPrice } from "./column-values";
import type { Column, GridCell } from "./types";

const A_PERIOD = /\b(?:early|regular|late|standard|normal|advance|on.?site|until|before|after)\b/i;

/** Stands between the two rows of a header. */
const OVER = " › ";

const isAmount = (text = ""): boolean => isPrice(text) && !isDeadline(text);

/** Makes one header of two rows, such as "Early" and "Late" over "Member" and "Non-member". */
export function mergeHeaderRows(grid: Grid): Grid {
  const at = grid.rows.findIndex(({ cells }) => cells.slice(1).some(isAmount));
  const [upper, lower, first] = at < 2 ? [] : grid.rows.slice(at - 2);
  if (!upper || !lower || !first) return grid;
  const [tops, side = 0] = [filledCells(upper), filledCells(first)[0]?.index];
  // The categories have one header between the two rows. With two, the upper row is a title.
  const corners = new Set([upper, lower].flatMap(({ cells }) => cells[side] || []));
  if (corners.size > 1 || tops.length < 2 || filledCells(lower).length < 2) return grid;
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const own = lower.cells[index];
    const top = tops.findLast((cell) => cell.index > side && cell.index <= index)?.text;
    if (!own || !top || own === top) return own || upper.cells[index];
    return isDeadline(own) ? `${top} (${own})` : top + OVER + own;
  });
  return { ...grid, rows: grid.rows.toSpliced(at - 2, 2, { number: lower.number, cells }) };
}

/** "Early bird (until 15 June)" */
function periodIn(header: string): GridCell["texts"] {
  const [, name = "", until] =
    /^(.*?)[ ,:(-]*\b(?:by|until|till|before|through|up to|ends?):? (.*\d.*?)\)?$/i.exec(oneLine(header)) ??
    [];
  const period = (until && name) || oneLine(header);
  return { period: period.replace(/^(?:fee|price)s? \((.+)\)$/i, "$1"), until };
}

/** Gives the prices in each row. A row without any heads those under it, as their period or as a part of their category. */
export function feesReader(): (row: GridRow, across: readonly Column[]) => GridCell[] {
  let section: string[] = [];
  return (row, across) => {
    const [{ text: category = "" } = {}, other] = filledCells(row);
    if (!other) section = [oneLine(category)];
    let reach = -1;
    let price: string | undefined;
    return across.flatMap((column) => {
      // One price may be merged across several periods.
      if (column.index > reach) [price, reach] = [row.cells[column.index], row.reaches?.[column.index] ?? -1];
      if (!price || !/[\p{L}\d]/u.test(price)) return [];
      const headers = column.header.split(OVER);
      const period = [...headers, ...section].find((text) => A_PERIOD.test(text)) ?? headers.at(-1) ?? "";
      const [before, after] = [section, headers].map((texts) => texts.filter((text) => text !== period));
      const parts = [...(before ?? []), category, ...(after ?? [])];
      const texts = { ...periodIn(period), category: parts.length > 1 ? parts.join(", ") : undefined, price };
      return [{ column, texts }];
    });
  };
}
