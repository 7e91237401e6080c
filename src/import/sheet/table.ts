import { LIMITS } from "../../content/limits";
import { namesABreak } from "../values/break-names";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { tooManyRows } from "../input/file";
import { filledCells, type GridRow } from "../input/grid";
import type { Origin } from "../types";
import { looksLikeDate } from "../values/date";
import { isPrivate } from "../values/headers";
import { getSubjectField } from "../lists";
import { ANYWHERE } from "../values/zone";
import { gridReader } from "./across";
import { bodyRows, joinRowValues } from "./body-rows";
import { isDeadline } from "./column-values";
import { findClockTime, hasDeadlines, readHeading, headingOfSheet, fillsDown } from "./headings";
import { missingFields } from "./layout";
import { noColumn } from "./left-out";
import { describeColumns } from "./map-columns";
import type { Cell, Column, Layout, SheetContext, Table, TableRow } from "./types";

function cellsOf(row: GridRow, { mapping, isOwn }: Layout): TableRow["cells"] {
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

/** The rows of one sheet, each with what it inherits from the headings above it. */
function tableRows(
  layout: Layout,
  context: SheetContext,
  isOneOfMany: boolean,
  problems: Findings,
): TableRow[] {
  const { rules } = context;
  const { mapping, columns, grid, above } = layout;
  const originOf = ({ number }: GridRow): Origin => ({
    where: isOneOfMany
      ? `Sheet ${quote(grid.name ?? "")}, row ${number}`
      : `${grid.isRecords ? "Entry" : "Row"} ${number}`,
    line: number,
  });
  const { field = "" } = rules.heading ?? {};
  const items = bodyRows(layout, rules, originOf, problems);
  const headings = items.flatMap((item) => item.heading ?? []);
  // A title above the header is a group's name only where other groups follow.
  const titles = above.flatMap((row) => readHeading(row, layout, rules) ?? []);
  const hasTitle = field === "date" || (headings.some(({ value }) => value) && !items[0]?.heading);
  let current =
    (hasTitle ? titles.findLast(({ value }) => value)?.value : undefined) ??
    (field === "date" || isOneOfMany ? headingOfSheet(layout, rules) : undefined);
  // A zone counts for the whole sheet wherever its line stands, until another line names one.
  let zoned = [...titles, ...headings].find(({ zone }) => zone);
  // Only in a sheet that was typed does an empty cell stand for the one above it.
  const entries =
    layout.isOwn || grid.isRecords ? [] : items.filter(({ heading }) => !heading).map(({ row }) => row);
  const carried = new Map<string, string | undefined>();
  for (const [name, [column]] of mapping) {
    const mayFill =
      name === "date"
        ? field === name
        : column === columns[0] && [name, rules.columns[name]?.unless].includes(field);
    if (
      column &&
      mayFill &&
      !context.options.set?.[name] &&
      problems.settle(fillsDown(entries, column, name))
    )
      carried.set(name, undefined);
  }
  // An id or a tick box is often filled in far below the last real row. An address means a person.
  const read = [
    ...[...mapping].flatMap(([name, found]) =>
      name === "id" && mapping.size > 1 && !layout.isOwn ? [] : found,
    ),
    ...layout.across,
    ...columns.filter(({ header }) => isPrivate(header)),
  ];
  const subjectColumns =
    mapping.get(getSubjectField(rules)) ?? (rules.isTimetable ? [] : (mapping.get("lastName") ?? []));
  const isHeadedAnywhere = columns.some(({ header }) => ANYWHERE.test(header));
  const tops = new Map<number, number>();
  const mergedAs = (row: GridRow, index = -1): string =>
    `${grid.name} ${index} ${row.continued?.[index] ? tops.get(index) : tops.set(index, row.number).get(index)}`;

  const cellsAcross = gridReader(
    rules,
    above.findLast((row) => filledCells(row).length > 1),
    problems,
  );
  const rows: TableRow[] = [];
  for (const { row, heading, across } of items) {
    const origin = originOf(row);
    if (heading) {
      [current, zoned] = [heading.value ?? current, heading.zone ? heading : zoned];
      if (
        heading.value &&
        across.length === 0 &&
        filledCells(row).some(({ text }) => text.replace(/:$/, "") !== heading.value && !looksLikeDate(text))
      )
        problems.note(
          `Only ${quote(heading.value)} is read of the heading ${joinRowValues(row, layout)}.`,
          "",
          origin,
        );
      continue;
    }
    if (read.every(({ index }) => !row.cells[index])) {
      problems.note(
        `It is left out, with nothing in the imported columns: ${joinRowValues(row, layout)}.`,
        "",
        origin,
      );
      continue;
    }
    // To strike out a name or a title strikes out its entry.
    if (subjectColumns.some(({ index }) => row.struck?.[index])) continue;
    const cells = cellsOf(row, layout);
    for (const [name, text] of carried) carried.set(name, cells[name]?.[0]?.text ?? text);
    for (const [name, text] of [[field, current] as const, ...carried])
      if (text && !cells[name]?.length) cells[name] = [{ text, header: name, isInherited: true }];
    // "Anywhere on Earth" counts in any cell of a deadline's row, and in any header.
    const anywhere = hasDeadlines(rules) ? row.cells.find((text) => ANYWHERE.test(text ?? "")) : undefined;
    if (anywhere && !cells.timeZone?.length) cells.timeZone = [{ text: "AoE", header: "" }];
    const zone = zoned?.zone ?? (hasDeadlines(rules) && isHeadedAnywhere ? "AoE" : undefined);
    const clock = anywhere && !isDeadline(anywhere) ? findClockTime(anywhere) : zoned?.clock;
    if (across.length === 0)
      rows.push({
        origin,
        cells,
        zone,
        clock,
        stamp: row.cells[layout.stampAt ?? -1],
        mergedAs: mergedAs(row, mapping.get("topic")?.[0]?.index),
      });
    for (const { column, texts } of cellsAcross(row, across, origin)) {
      const own = Object.entries(texts).flatMap(([key, text]) =>
        text ? [[key, [{ text, header: column.header, isInherited: key === "date" }]]] : [],
      );
      rows.push({
        origin,
        cells: { ...cells, ...(texts.start && { end: [], minutes: [] }), ...Object.fromEntries(own) },
        zone,
        mergedAs: mergedAs(row, column.index) + texts.topic,
        isGap: !/[\p{L}\d]/u.test(row.cells[column.index] ?? ""),
      });
    }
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
    throw noColumn(missingFields(unread, context)[0] ?? "", unread, rules, problems.file);
  const rows = problems.hasErrors
    ? []
    : layouts.flatMap((layout) => tableRows(layout, context, layouts.length > 1, problems));
  const isOwn = layouts.every((layout) => layout.isOwn);
  if (rows.length === 0 && !problems.hasErrors && !isOwn)
    throw new ImportError(`${problems.file} has no rows under its header.`, "Download or save it again.");
  const isInherited = (field: string): boolean =>
    rows.some(({ cells }) => cells[rules.columns[field]?.unless ?? ""]?.length);
  const missing = layouts.flatMap((layout) =>
    missingFields(layout, context)
      .filter((field) => !isInherited(field))
      .map((field) => [field, noColumn(field, layout, rules, problems.file)] as const),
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
