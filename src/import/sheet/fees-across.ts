import { oneLine } from "../values/text";
import type { GridCell } from "./across";
import type { Column } from "./column-values";
import { filledCells, type GridRow } from "./grid";

const A_PERIOD = /\b(?:early|regular|late|standard|normal|advance|on.?site|until|before|after)\b/i;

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
  let section: string | undefined;
  return (row, across) => {
    const [{ text: category = "" } = {}, other] = filledCells(row);
    if (!other) section = oneLine(category);
    let reach = -1;
    let price: string | undefined;
    return across.flatMap((column) => {
      // One price may be merged across several periods.
      if (column.index > reach) [price, reach] = [row.cells[column.index], row.reaches?.[column.index] ?? -1];
      if (!price || !/[\p{L}\d]/u.test(price)) return [];
      const texts =
        section && A_PERIOD.test(section) && !A_PERIOD.test(column.header)
          ? { ...periodIn(section), category: `${category}, ${column.header}` }
          : { ...periodIn(column.header), category: section && `${section}, ${category}` };
      return [{ column, texts: { ...texts, price } }];
    });
  };
}
