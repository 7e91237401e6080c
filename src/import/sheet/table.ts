import { LIMITS } from "../../content/limits";
import { namesABreak } from "../values/break-names";
import { quote } from "../../content/wording";
import type { SheetRules } from "../lists/types";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { tooManyRows } from "../input/file";
import { type GridRow, listFilledCells } from "../input/grid";
import type { Origin } from "../types";
import { looksLikeDate } from "../values/date";
import { isPrivate } from "../values/headers";
import { getSubjectField } from "../lists";
import { ANYWHERE } from "../values/zone";
import { createGridReader } from "./across";
import { isDeadline } from "./column-values";
import { fillsDown, findClockTime, hasDeadlines, type Heading, readHeading, readSheetName } from "./headings";
import { listMissingFields } from "./layout";
import { createNoColumnError } from "./left-out";
import { describeColumns } from "./map-columns";
import type { Cell, Column, GridCell, Layout, SheetContext, Table, TableRow } from "./types";
import { cut, isContact, oneLine } from "../values/text";
import { looksLikeTime } from "../values/time";

export interface BodyRow {
  row: GridRow;
  heading?: Heading;
  /** The columns of a grid, under the header that is in force for this row. */
  across: Column[];
}

const SECOND_TABLE = "Put all rows under one header, or import each table from a file of its own.";

const isSame = (cell: string | undefined, { header }: Column): boolean =>
  cell?.toLowerCase() === header.toLowerCase();

/** Whether a row repeats the sheet's headers, in any order. */
const isHeaderToo = ({ cells }: GridRow, used: readonly Column[]): boolean =>
  used.length > 0 &&
  used.filter((column) => cells.some((cell) => isSame(cell, column))).length >= Math.min(2, used.length);

/** A few values of a row that is left out, without those of e-mail and phone columns. */
function joinRowValues(row: GridRow, { columns }: Layout): string {
  const hidden = new Set(columns.filter(({ header }) => isPrivate(header)).map(({ index }) => index));
  const shown = listFilledCells(row).filter(({ index, text }) => !hidden.has(index) && !isContact(text));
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

const hasOwnTimes = (row: GridRow, across: readonly Column[]): boolean =>
  across.some(({ timesAt = -1 }) => row.cells[timesAt]);

/** Each day of a grid may have rooms of its own. If this row names them, returns their columns. */
function findNewRooms(
  { row, heading, across }: BodyRow,
  previous: BodyRow | undefined,
  { mapping }: Layout,
): Column[] | undefined {
  const [start] = mapping.get("start") ?? [];
  if (!start || across.length === 0 || hasOwnTimes(row, across)) return undefined;
  const time = row.cells[start.index];
  const names = listFilledCells(row).filter(({ index }) => index > start.index);
  // Where its time would be, such a row repeats the header, names the day, or is empty right under the day's heading.
  const startsADay =
    (time && isSame(time, start)) || (heading && time !== undefined) || (previous?.heading && !time);
  if (names.length < 2 || looksLikeTime(time ?? "") || !startsADay) return undefined;
  const taken = new Set([...mapping.values()].flat().map(({ index }) => index));
  return names
    .filter(({ index }) => !taken.has(index))
    .map(({ index, text }) => ({ index, header: text, words: "", values: [] }));
}

const repeatsHeader = (row: GridRow, used: readonly Column[]): boolean =>
  used.length > 0 && used.every((column) => isSame(row.cells[column.index], column));

/** Whether a row of a grid has no time of its own, and so continues the cells above it. */
function continuesRowAbove(row: GridRow, across: readonly Column[], { mapping }: Layout): boolean {
  const [start] = mapping.get("start") ?? [];
  if (!start || across.length === 0 || hasOwnTimes(row, across)) return false;
  return !row.cells[start.index] || Boolean(row.continued?.[start.index]);
}

/** In a CSV file, a row that is longer than the header has a separator inside a text that is not in quotes. */
const isLongerThanHeader = (row: GridRow, { grid, header }: Layout): boolean =>
  grid.name === undefined &&
  header.row !== undefined &&
  row.cells.slice(header.row.cells.length).some(Boolean);

/** Sorts the rows under the header into headings and entries, and drops any that repeat the header. */
function classifyBodyRows(
  layout: Layout,
  rules: SheetRules,
  locateRow: (row: GridRow) => Origin,
  problems: Findings,
): BodyRow[] {
  let { across } = layout;
  if (layout.isOwn || layout.grid.isRecords) return layout.body.map((row) => ({ row, across }));
  const used = [...layout.mapping.values()].flat().filter((column) => column.header);
  reportRowsAbove(layout, used, rules, problems);
  const items: BodyRow[] = [];
  for (const row of layout.body) {
    const refuse = (message: string, fix: string): void => problems.refuse({ message, fix }, locateRow(row));
    const previous = items.at(-1);
    const heading = readHeading(row, layout, rules);
    const newRooms = findNewRooms({ row, heading, across }, previous, layout);
    across = newRooms ?? across;
    if (!newRooms && repeatsHeader(row, used)) continue;
    if (heading) items.push({ row, heading, across });
    else if (newRooms) continue;
    else if (isHeaderToo(row, used)) refuse("It heads a second table, with other columns.", SECOND_TABLE);
    else if (previous && !previous.heading && continuesRowAbove(row, across, layout))
      previous.row = appendTo(previous.row, row, across);
    else if (isLongerThanHeader(row, layout))
      refuse("It has more cells than the header.", "Put a text that holds the separator in quotes.");
    else items.push({ row, across });
  }
  return items;
}

function readCells(row: GridRow, { mapping, isOwn }: Layout): TableRow["cells"] {
  const cellAt = ({ index, header: typed, downloadedAs: header = typed }: Column): Cell[] => {
    const text = row.cells[index];
    return text ? [{ text, header, link: row.links?.[index], people: row.people?.[index] }] : [];
  };
  const cells = Object.fromEntries([...mapping].map(([field, columns]) => [field, columns.flatMap(cellAt)]));
  // "Coffee break" is often merged across the columns, or typed in the first of them.
  const topic = mapping.get("topic")?.[0]?.index ?? -1;
  const holder =
    !isOwn &&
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

/** What the headings so far say about the rows under them. */
interface Inherited {
  /** The day or the group. */
  value?: string;
  /** The last heading that named a time zone. */
  zoned?: Heading;
}

/** Finds what the first rows inherit: from a title above the header, or from the sheet's name. */
function findInitialHeading(
  items: readonly BodyRow[],
  layout: Layout,
  rules: SheetRules,
  isOneOfMany: boolean,
): Inherited {
  const isDay = rules.heading?.field === "date";
  const headings = items.flatMap((item) => item.heading ?? []);
  const titles = layout.above.flatMap((row) => readHeading(row, layout, rules) ?? []);
  // A title above the table, such as "Committee", is usually not the name of a group. It counts as one only if the
  // first rows have no group heading and later rows do.
  const usesTitle = isDay || (headings.some(({ value }) => value) && !items[0]?.heading);
  const title = usesTitle ? titles.findLast(({ value }) => value)?.value : undefined;
  return {
    value: title ?? (isDay || isOneOfMany ? readSheetName(layout, rules) : undefined),
    // A line that names a zone counts from the top of the sheet, even if it is a footnote.
    zoned: [...titles, ...headings].find(({ zone }) => zone),
  };
}

/** Lists the fields in which an empty cell means "the same as above". That only happens in sheets typed by hand. */
function listFilledDownFields(
  items: readonly BodyRow[],
  layout: Layout,
  { rules, options }: SheetContext,
  problems: Findings,
): string[] {
  const { field = "" } = rules.heading ?? {};
  const isTyped = !layout.isOwn && !layout.grid.isRecords;
  const rows = isTyped ? items.filter(({ heading }) => !heading).map(({ row }) => row) : [];
  return [...layout.mapping].flatMap(([name, [column]]) => {
    const mayFill =
      name === "date"
        ? field === name
        : column === layout.columns[0] && [name, rules.columns[name]?.unless].includes(field);
    return column && mayFill && !options.set?.[name] && problems.settle(fillsDown(rows, column, name))
      ? name
      : [];
  });
}

/**
 * Lists the columns that show a row to be in use. An id does not, since ids are often filled in far below the last
 * real row. An e-mail address does, although it is never imported.
 */
const listTellingColumns = ({ mapping, across, columns, isOwn }: Layout): Column[] => [
  ...[...mapping].flatMap(([name, found]) => (name === "id" && mapping.size > 1 && !isOwn ? [] : found)),
  ...across,
  ...columns.filter(({ header }) => isPrivate(header)),
];

/** Whether a heading row has text besides the day or group that was read from it. */
const hasUnreadText = (row: GridRow, value: string): boolean =>
  listFilledCells(row).some(({ text }) => text.replace(/:$/, "") !== value && !looksLikeDate(text));

/** Finds a row's time zone and time of day. For a deadline, "Anywhere on Earth" counts in any cell or header. */
function findZoneAndClock(
  row: GridRow,
  { columns }: Layout,
  rules: SheetRules,
  zoned?: Heading,
): Pick<TableRow, "zone" | "clock"> & { isAnywhere: boolean } {
  const anywhere = hasDeadlines(rules) ? row.cells.find((text) => ANYWHERE.test(text ?? "")) : undefined;
  const isInHeader = hasDeadlines(rules) && columns.some(({ header }) => ANYWHERE.test(header));
  return {
    isAnywhere: Boolean(anywhere),
    zone: zoned?.zone ?? (isInHeader ? "AoE" : undefined),
    clock: anywhere && !isDeadline(anywhere) ? findClockTime(anywhere) : zoned?.clock,
  };
}

/** Makes a function that gives the same key to all the rows over which a column's cell is merged. */
function createMergeKeys({ grid }: Layout): (row: GridRow, index?: number) => string {
  const firstRows = new Map<number, number>();
  return (row, index = -1) => {
    if (!row.continued?.[index]) firstRows.set(index, row.number);
    return `${grid.name} ${index} ${firstRows.get(index)}`;
  };
}

/** Adds what one cell of a grid says to the cells that its whole row shares, such as the time. */
function addGridCell(shared: TableRow["cells"], { column, texts }: GridCell): TableRow["cells"] {
  const own = Object.entries(texts).flatMap(([key, text]) =>
    text ? [[key, [{ text, header: column.header, isInherited: key === "date" }]]] : [],
  );
  return { ...shared, ...(texts.start && { end: [], minutes: [] }), ...Object.fromEntries(own) };
}

/** Reads the rows of one sheet, each with what it inherits from the headings above it. */
function readSheetRows(
  layout: Layout,
  context: SheetContext,
  isOneOfMany: boolean,
  problems: Findings,
): TableRow[] {
  const { rules } = context;
  const { mapping, grid, above } = layout;
  const locateRow = ({ number }: GridRow): Origin => ({
    where: isOneOfMany
      ? `Sheet ${quote(grid.name ?? "")}, row ${number}`
      : `${grid.isRecords ? "Entry" : "Row"} ${number}`,
    line: number,
  });
  const items = classifyBodyRows(layout, rules, locateRow, problems);
  let inherited = findInitialHeading(items, layout, rules, isOneOfMany);
  const filledDown = new Map<string, string | undefined>(
    listFilledDownFields(items, layout, context, problems).map((name) => [name, undefined]),
  );
  const tellingColumns = listTellingColumns(layout);
  const subjectColumns =
    mapping.get(getSubjectField(rules)) ?? (rules.isTimetable ? [] : (mapping.get("lastName") ?? []));
  const getMergeKey = createMergeKeys(layout);
  const readGridCells = createGridReader(
    rules,
    above.findLast((row) => listFilledCells(row).length > 1),
    problems,
  );

  function inheritCells(cells: TableRow["cells"]): TableRow["cells"] {
    for (const [name, text] of filledDown) filledDown.set(name, cells[name]?.[0]?.text ?? text);
    for (const [name, text] of [[rules.heading?.field ?? "", inherited.value] as const, ...filledDown])
      if (text && !cells[name]?.length) cells[name] = [{ text, header: name, isInherited: true }];
    return cells;
  }

  function readEntryRow({ row, across }: BodyRow, origin: Origin): TableRow[] {
    const cells = inheritCells(readCells(row, layout));
    const { isAnywhere, zone, clock } = findZoneAndClock(row, layout, rules, inherited.zoned);
    if (isAnywhere && !cells.timeZone?.length) cells.timeZone = [{ text: "AoE", header: "" }];
    if (across.length === 0) {
      const mergedAs = getMergeKey(row, mapping.get("topic")?.[0]?.index);
      return [{ origin, cells, zone, clock, mergedAs, stamp: row.cells[layout.stampAt ?? -1] }];
    }
    return readGridCells(row, across, origin).map((cell) => ({
      origin,
      cells: addGridCell(cells, cell),
      zone,
      mergedAs: getMergeKey(row, cell.column.index) + cell.texts.topic,
      isGap: !/[\p{L}\d]/u.test(row.cells[cell.column.index] ?? ""),
    }));
  }

  const rows: TableRow[] = [];
  for (const item of items) {
    const { row, heading, across } = item;
    const origin = locateRow(row);
    const hasStruckName = subjectColumns.some(({ index }) => row.struck?.[index]);
    if (heading) {
      inherited = {
        value: heading.value ?? inherited.value,
        zoned: heading.zone ? heading : inherited.zoned,
      };
      if (heading.value && across.length === 0 && hasUnreadText(row, heading.value))
        problems.note(
          `Only ${quote(heading.value)} is read of the heading ${joinRowValues(row, layout)}.`,
          "",
          origin,
        );
    } else if (tellingColumns.every(({ index }) => !row.cells[index])) {
      problems.note(
        `It is left out, with nothing in the imported columns: ${joinRowValues(row, layout)}.`,
        "",
        origin,
      );
    } else if (!hasStruckName) rows.push(...readEntryRow(item, origin));
    if (rows.length > LIMITS.listEntries * (across.length > 0 ? 10 : 1)) throw tooManyRows(problems.file);
  }
  return rows;
}

/** The rows of the chosen sheets, by field. */
export function readTable(layouts: readonly Layout[], context: SheetContext, problems: Findings): Table {
  const { rules } = context;
  for (const layout of layouts) {
    if (layout.body.length > LIMITS.listEntries) throw tooManyRows(problems.file);
    layout.mapping.delete("");
    if (layout.across.length > 0)
      problems.note(
        `The sheet is read as a grid, whose columns are ${describeColumns(layout.across)}.${rules.isTimetable ? " A cell's first line is its title." : ""}`,
        { to: "read it as a list", use: "column", value: `${rules.across?.cell}=B` },
      );
  }
  const [unread] = layouts.filter(({ mapping, across }) => mapping.size === 0 && across.length === 0);
  if (unread && !problems.hasErrors)
    throw createNoColumnError(listMissingFields(unread, context)[0] ?? "", unread, rules, problems.file);
  const rows = problems.hasErrors
    ? []
    : layouts.flatMap((layout) => readSheetRows(layout, context, layouts.length > 1, problems));
  const isOwn = layouts.every((layout) => layout.isOwn);
  if (rows.length === 0 && !problems.hasErrors && !isOwn)
    throw new ImportError(`${problems.file} has no rows under its header.`, "Download or save it again.");
  const isInherited = (field: string): boolean =>
    rows.some(({ cells }) => cells[rules.columns[field]?.unless ?? ""]?.length);
  const missing = layouts.flatMap((layout) =>
    listMissingFields(layout, context)
      .filter((field) => !isInherited(field))
      .map((field) => [field, createNoColumnError(field, layout, rules, problems.file)] as const),
  );
  const mapped = layouts.flatMap(({ mapping }) => [...mapping]).filter(([, columns]) => columns.length > 0);
  const headers = new Map(
    mapped.map(([field, columns]) => [
      field,
      columns.map(({ header, downloadedAs }) => downloadedAs ?? header),
    ]),
  );
  const words = layouts.flatMap(({ columns }) => columns.map((column) => column.words));
  return { rows, isOwn, headers, words, missing: new Map(missing) };
}
