import type { SheetRules } from "../../content/lists/sheet";
import { ImportProblems } from "../import-error";
import type { ImportOptions } from "../types";
import { isPlaceholder } from "../values/text";
import { columnsAcross } from "./across";
import { chosenMapping } from "./chosen-columns";
import { ColumnMapper, type Mapping } from "./column-mapping";
import { type Column, misfit, mostly } from "./column-values";
import { withOneHeader } from "./fees-across";
import { findHeader, type Header } from "./find-header";
import { filledCells, type Grid, type GridRow } from "./grid";
import { headerWords, isPrivate } from "./headers";
import { mapColumns } from "./map-columns";

/** What reading a sheet needs to know. The keys of `set` are fields. */
export interface SheetContext {
  rules: SheetRules;
  options: ImportOptions;
  days: readonly string[];
}

/** How one sheet is laid out. */
export interface Layout {
  grid: Grid;
  header: Header;
  above: GridRow[];
  body: GridRow[];
  columns: Column[];
  mapping: Mapping;
  /** The columns of a grid, one for each room or period. */
  across: Column[];
  /** What there is to say about the columns, should this sheet be the one that is read. */
  problems: ImportProblems;
}

const SAMPLED_VALUES = 40;

function columnsOf(header: GridRow | undefined, body: readonly GridRow[]): Column[] {
  const columns = new Map<number, Column>();
  const add = (index: number, text: string): Column => {
    const column = { index, header: text, words: headerWords(text), values: [] };
    columns.set(index, column);
    return column;
  };
  for (const { index, text } of header ? filledCells(header) : []) add(index, text);
  // A row of one cell is a heading, unless all are so.
  const wide = body.map(filledCells).filter((cells) => cells.length > 1);
  for (const { index, text } of (wide.length > 0 ? wide : body.map(filledCells)).flat()) {
    const { values, header: title } = columns.get(index) ?? add(index, "");
    if (values.length < SAMPLED_VALUES && text !== title && !isPlaceholder(text)) values.push(text);
  }
  return [...columns.values()].sort((a, b) => a.index - b.index);
}

/** Beside one part of a name, "Name" may be the other. Beside a whole name, its parts are not needed. */
function settleNameParts(mapping: Mapping): void {
  const has = (field: string): boolean => Boolean(mapping.get(field)?.length);
  const whole = mapping.has("name") ? "name" : "speakers";
  const [[name], [first]] = [mapping.get(whole) ?? [], mapping.get("firstName") ?? []];
  const isSurname = (text: string): boolean =>
    !first?.values.some((given) => text.split(/,? /).includes(given.split(" ")[0] ?? ""));
  if (name && first && !has("lastName") && /^(?:name|nom)$/.test(name.words) && mostly(name, isSurname)) {
    mapping.set("lastName", [name]);
    mapping.delete(whole);
  }
  const isInParts = has("lastName") && has("firstName") !== has("name");
  if (has("speakers") || (has("name") && !isInParts))
    for (const part of ["firstName", "middleName", "lastName"]) mapping.delete(part);
}

/** Gives a title that no header names the column that can only be it. */
function findTitle({ mapping, columns, header, across }: Layout, { rules, options }: SheetContext): void {
  const [field, rule] = Object.entries(rules.columns).find(([, { required }]) => required) ?? [];
  if (
    !field ||
    rule?.holds !== "title" ||
    mapping.has(field) ||
    (across.length > 0 && rules.across?.cell === field)
  )
    return;
  const isChosen = (other: string): boolean =>
    Boolean(options.columns?.some((choice) => choice.field === other));
  const used = new Set([...[...mapping.values()].flat(), ...across]);
  const free = columns.filter(
    (column) => !used.has(column) && !isPrivate(column.header) && !misfit(column, "title", true, columns),
  );
  const donor = rule.orElse?.find((other) => !isChosen(other) && mapping.get(other)?.length === 1);
  const [only, second] = free;
  const isPlain = mapping.has("start") || across.length > 0 || !header.row;
  if (donor && (mapping.has("start") || mapping.has("date"))) {
    mapping.set(field, mapping.get(donor) ?? []);
    mapping.delete(donor);
  } else if (only && !second && isPlain && (!only.header || columns.length <= 3 || across.length > 0))
    mapping.set(field, [only]);
}

export function layOut(sheet: Grid, context: SheetContext, file: string): Layout {
  const { rules, options, days } = context;
  const grid =
    rules.across?.header === "period" && options.headerRow === undefined ? withOneHeader(sheet) : sheet;
  const problems = new ImportProblems(file);
  const header = findHeader(grid, rules, options);
  const top = header.row?.number ?? 0;
  const above = grid.rows.filter(({ number }) => number < top);
  const body = grid.rows.filter(({ number }) => number > top);
  const columns = columnsOf(header.row, body);
  const chosen = problems.attempt(undefined, () => chosenMapping(columns, rules, options.columns ?? []));
  const mapping: Mapping = chosen ?? new Map();
  // After a choice that cannot be followed, the other columns still show what they would be.
  mapColumns(new ColumnMapper(columns, rules, mapping, chosen ? problems : new ImportProblems(file)), days);
  const layout = { grid, header, above, body, columns, mapping, across: [] as Column[], problems };
  layout.across = columnsAcross(layout, rules);
  settleNameParts(mapping);
  findTitle(layout, context);
  return layout;
}

/** The required fields that neither a column nor `--set` gives. */
export function missingFields({ mapping, across }: Layout, { rules, options }: SheetContext): string[] {
  const has = (field = ""): boolean =>
    Boolean(mapping.get(field)?.length) ||
    options.set?.[field] !== undefined ||
    (across.length > 0 && field === rules.across?.cell);
  return Object.entries(rules.columns)
    .filter(
      ([field, { required, unless, holds }]) =>
        required && !has(field) && !has(unless) && !(holds === "name" && has("firstName") && has("lastName")),
    )
    .map(([field]) => field);
}
