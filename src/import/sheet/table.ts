import { LIMITS } from "../../content/limits";
import { namesABreak } from "../../content/lists/break-names";
import { quote } from "../../content/wording";
import { ImportError, type ImportProblems } from "../import-error";
import type { Origin } from "../types";
import { gridReader } from "./across";
import { bodyRows } from "./body-rows";
import type { Column } from "./column-values";
import { headingOfSheet } from "./find-sheets";
import { filledCells, type GridRow } from "./grid";
import { isPrivate } from "./headers";
import { type Heading, headingIn, isTypedOnce, valuesFromAbove } from "./headings";
import type { Layout, SheetContext } from "./layout";

export interface Cell {
  text: string;
  header: string;
  /** The address of its hyperlink. */
  link?: string;
  /** It stands in a heading or a cell above, not in the row itself. */
  isInherited?: boolean;
}

export interface TableRow {
  origin: Origin;
  /** By field. Only the mapped columns get this far, so no other can ever be written. */
  cells: Record<string, Cell[] | undefined>;
  /** The zone that a line of the sheet names. */
  zone?: string;
  /** The same for the rows that share one merged title. */
  mergedAs?: string;
  /** An empty cell of a grid. */
  isGap?: boolean;
}

export const tooManyRows = (file: string): ImportError =>
  new ImportError(
    `${file} has too many rows: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    "Split it.",
  );

function cellsOf(row: GridRow, { mapping }: Layout): TableRow["cells"] {
  const cellAt = ({ index, header }: Column): Cell[] => {
    const text = row.cells[index];
    return text ? [{ text, header, link: row.links?.[index] }] : [];
  };
  const cells = Object.fromEntries([...mapping].map(([field, columns]) => [field, columns.flatMap(cellAt)]));
  // "Coffee break" is often merged across the columns, or typed in the first of them.
  const topic = mapping.get("topic")?.[0]?.index ?? -1;
  const holder =
    mapping.has("start") &&
    !row.cells[topic] &&
    ["speakers", "room", "kind", "chairs", "abstract"].find((field) =>
      mapping
        .get(field)
        ?.some(
          ({ index }) =>
            namesABreak(row.cells[index] ?? "") || (index < topic && (row.reaches?.[index] ?? 0) >= topic),
        ),
    );
  return holder ? { ...cells, topic: cells[holder], [holder]: [] } : cells;
}

/** The rows of one sheet, each with what it inherits from the headings above it. */
export function tableRows(
  layout: Layout,
  context: SheetContext,
  isOneOfMany: boolean,
  problems: ImportProblems,
): TableRow[] {
  const { rules } = context;
  const { mapping, columns, grid, above } = layout;
  const originOf = ({ number }: GridRow): Origin => ({
    where: isOneOfMany ? `Sheet ${quote(grid.name ?? "")}, row ${number}` : `Row ${number}`,
    line: number,
  });
  const { field = "" } = rules.heading ?? {};
  const items = bodyRows(layout, rules, originOf, problems);
  const headings = items.flatMap((item) => item.heading ?? []);
  // A title above the header is a group's name only where other groups follow.
  const titles = above.flatMap((row) => headingIn(row, layout, rules) ?? []);
  const hasTitle = field === "date" || (headings.some(({ value }) => value) && !items[0]?.heading);
  const current: Heading = {
    value:
      (hasTitle ? titles.findLast(({ value }) => value)?.value : undefined) ??
      (field === "date" || isOneOfMany ? headingOfSheet(layout, rules) : undefined),
    zone: [...titles, ...headings].find(({ zone }) => zone)?.zone,
  };
  const [first] = mapping.get(field) ?? [];
  const entries = items.filter(({ heading }) => !heading).map(({ row }) => row);
  const fillsDown = first && (field === "date" || first === columns[0]) && isTypedOnce(entries, first.index);
  const [role] = context.options.set?.role ? [] : (mapping.get("role") ?? []);
  const roles =
    role && role === columns[0] && !first && !headings.some(({ value }) => value)
      ? valuesFromAbove(entries, role.index)
      : undefined;
  const read = [
    ...[...mapping.values()].flat(),
    ...layout.across,
    ...columns.filter(({ header }) => isPrivate(header)),
  ];
  const tops = new Map<number, number>();
  const mergedAs = (row: GridRow, index = -1): string =>
    `${grid.name} ${index} ${row.continued?.[index] ? tops.get(index) : tops.set(index, row.number).get(index)}`;

  const cellsAcross = gridReader(
    rules,
    above.findLast((row) => filledCells(row).length > 1),
  );
  const rows: TableRow[] = [];
  for (const { row, heading, across } of items) {
    const origin = originOf(row);
    if (heading) {
      Object.assign(current, { value: heading.value ?? current.value, zone: heading.zone ?? current.zone });
      continue;
    }
    // A row count or a tick box is often filled in far below the last real row. An address means a person.
    if (read.every(({ index }) => !row.cells[index])) {
      problems.note("It is passed over: it has nothing in the imported columns.", "", origin);
      continue;
    }
    if (row.hidden) problems.note("It is hidden in the sheet, and is imported like the others.", "", origin);
    if (fillsDown) current.value = row.cells[first.index] || current.value;
    const cells = cellsOf(row, layout);
    if (current.value && !cells[field]?.length)
      cells[field] = [{ text: current.value, header: first?.header ?? field, isInherited: true }];
    const roleAbove = roles?.get(row);
    if (roleAbove) {
      cells.role = [{ text: roleAbove, header: role?.header ?? "", isInherited: true }];
      problems.note("It has no role, and takes the one above it.", "--set role=… gives it another.", origin);
    }
    const { zone } = current;
    if (across.length === 0)
      rows.push({ origin, cells, zone, mergedAs: mergedAs(row, mapping.get("topic")?.[0]?.index) });
    for (const { column, texts } of cellsAcross(row, across)) {
      const { header } = column;
      const own = Object.entries(texts).flatMap(([key, text]) =>
        text ? [[key, [{ text, header, isInherited: key === "date" }]]] : [],
      );
      rows.push({
        origin,
        cells: { ...cells, ...Object.fromEntries(own) },
        zone,
        mergedAs: mergedAs(row, column.index),
        isGap: !/[\p{L}\d]/u.test(row.cells[column.index] ?? ""),
      });
    }
    if (rows.length > LIMITS.listEntries * (across.length > 0 ? 10 : 1)) throw tooManyRows(problems.file);
  }
  return rows;
}
