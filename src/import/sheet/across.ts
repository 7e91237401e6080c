import { memoise } from "../../lib/util/memoise";
import { namesABreak } from "../values/break-names";
import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { Doubt, type Reading } from "../import-error";
import { type Grid, type GridRow, listFilledCells } from "../input/grid";
import type { Origin } from "../types";
import { describesAPerson, hasTitleWords, looksLikeNames, readPerson } from "../values/names";
import { findDatePart, looksLikeDate } from "../values/date";
import { isPrivate } from "../values/headers";
import { stripStyling } from "../values/markup";
import { oneLine } from "../values/text";
import { looksLikeTime } from "../values/time";
import { isDeadline, isPrice, mostValuesFit } from "./column-values";
import type { Column, GridCell, Layout } from "./types";

const A_PERIOD = /\b(?:early|regular|late|standard|normal|advance|on.?site|until|before|after)\b/i;

/** Joins the two rows of a header, as in "Early › Member". */
const OVER = " › ";

const isAmount = (text = ""): boolean => isPrice(text) && !isDeadline(text);

/** Makes one header of two rows, such as "Early" and "Late" over "Member" and "Non-member". */
export function mergeHeaderRows(grid: Grid): Grid {
  const at = grid.rows.findIndex(({ cells }) => cells.slice(1).some(isAmount));
  const [upper, lower, first] = at < 2 ? [] : grid.rows.slice(at - 2);
  if (!upper || !lower || !first) return grid;
  const [tops, side = 0] = [listFilledCells(upper), listFilledCells(first)[0]?.index];
  // The first column of a two-row header has one text only. If it has two, the upper row is a title and not part of
  // the header.
  const corners = new Set([upper, lower].flatMap(({ cells }) => cells[side] || []));
  if (corners.size > 1 || tops.length < 2 || listFilledCells(lower).length < 2) return grid;
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const own = lower.cells[index];
    const top = tops.findLast((cell) => cell.index > side && cell.index <= index)?.text;
    if (!own || !top || own === top) return own || upper.cells[index];
    return isDeadline(own) ? `${top} (${own})` : top + OVER + own;
  });
  return { ...grid, rows: grid.rows.toSpliced(at - 2, 2, { number: lower.number, cells }) };
}

/** Splits a header like "Early bird (until 15 June)" into the period's name and its end. */
function readPeriod(header: string): GridCell["texts"] {
  const [, name = "", until] =
    /^(.*?)[ ,:(-]*\b(?:by|until|till|before|through|up to|ends?):? (.*\d.*?)\)?$/i.exec(oneLine(header)) ??
    [];
  const period = (until && name) || oneLine(header);
  return { period: period.replace(/^(?:fee|price)s? \((.+)\)$/i, "$1"), until };
}

/**
 * Makes a function that reads the prices in each row. A row with no prices is a heading, and gives the rows under it a
 * period or a part of their category.
 */
function createFeesReader(): (row: GridRow, across: readonly Column[]) => GridCell[] {
  let section: string[] = [];
  return (row, across) => {
    const [{ text: category = "" } = {}, other] = listFilledCells(row);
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
      const texts = {
        ...readPeriod(period),
        category: parts.length > 1 ? parts.join(", ") : undefined,
        price,
      };
      return [{ column, texts }];
    });
  };
}

// A grid has a column for each room or day of a programme, or for each period of its fees.

const TIMING = ["date", "weekday", "start", "end", "minutes", "timeZone", ""];
const NOT_A_ROOM = /^(?:notes?|comments?|remarks?|#|no|sl(?: no)?)$/;
const A_ROOM = /room|hall|track|stage|auditorium|theat|sal[al]|raum|saal|zoom|stream|\b(?:\d+|[a-f])$/;

/** If the sheet is a grid, returns its columns of rooms, days or periods. Otherwise it returns none. */
export function findGridColumns({ mapping, columns, header }: Layout, rules: SheetRules): Column[] {
  const { cell = "" } = rules.across ?? {};
  if (!rules.across || !header.row || mapping.has(cell)) return [];
  const isBeside = (fields: string[]) => (column: Column) =>
    column.header !== "" &&
    !isPrivate(column.header) &&
    !fields.some((field) => mapping.get(field)?.includes(column));
  if (rules.columns[cell]?.holds === "price") {
    const prices = columns
      .filter(isBeside([...mapping.keys()]))
      .filter((column) => mostValuesFit(column, isPrice) && !NOT_A_ROOM.test(column.words));
    if (prices.length === 1) mapping.set(cell, prices);
    return prices.length > 1 ? prices : [];
  }
  // A day or a room may have times of its own, with its sessions in the next column.
  const withOwnTimes = (column: Column): Column => {
    const next =
      mostValuesFit(column, looksLikeTime) && columns.find(({ index }) => index === column.index + 1);
    return next && [column.header, ""].includes(next.header)
      ? { ...column, index: next.index, timesAt: column.index }
      : column;
  };
  const beside = columns.filter(isBeside(TIMING)).filter(({ words }) => !NOT_A_ROOM.test(words));
  const rooms = [...groupBy(beside.map(withOwnTimes), ({ index }) => String(index)).values()].flatMap(
    ([first]) => first ?? [],
  );
  const hasOtherFields = [...mapping.keys()].some((field) => ![...TIMING, "room"].includes(field));
  // A plain list with headers in another language also has many unknown columns, so a grid must have an English header
  // for its times.
  const isKnown = /^(?:|.*\b(?:time|start|from|slot)\b.*)$/.test(mapping.get("start")?.[0]?.words ?? "?");
  const isNamed = rooms.every(({ words, header: text }) => A_ROOM.test(words) || looksLikeDate(text));
  if (
    !mapping.has("start") ||
    hasOtherFields ||
    rooms.length < 2 ||
    !(isNamed || (isKnown && !mapping.has("room")))
  )
    return [];
  mapping.delete("room");
  return rooms;
}

const isSurelyAPerson = (line: string): boolean =>
  /^(?:dr|prof)\b/i.test(line) ||
  (looksLikeNames(line) && describesAPerson(readPerson(line).affiliation ?? ""));

type Part = "speakers" | "abstract" | "topic";

/**
 * Decides whether a line under a title is a speaker, a description or another talk. A capitalised title looks like a
 * name, so it asks unless the line is short.
 */
function classifyLine(line: string, title: string): Part | Doubt<Part> {
  const { name } = readPerson(line);
  // "Knots (Ada)" above "Sails (Ben)" is a list of talks.
  const isLikeTitle = [line, title].every((text) => /\S \(.*\)$/.test(text)) && !isSurelyAPerson(line);
  if (namesABreak(title) || !(isLikeTitle || looksLikeNames(line))) return "abstract";
  const isShort = /[,;&:]| and /.test(name) || (name.split(" ").length < 3 && !hasTitleWords(name));
  if (!isLikeTitle && (isShort || isSurelyAPerson(line))) return "speakers";
  const readings: Reading<Part>[] = [
    ["speaker", "Its speaker", "speakers"],
    ["text", "A description", "abstract"],
    ["talk", "Another talk at the same time", "topic"],
  ];
  const likeliest = readings.splice(isLikeTitle ? 2 : Number(hasTitleWords(name)), 1);
  return new Doubt("line", line, `What is ${quote(line)}, under ${quote(title)}?`, [
    ...likeliest,
    ...readings,
  ]);
}

type Settle = (part: Part | Doubt<Part>, line: string) => Part | undefined;

/** The sessions in a cell. Its first line is a title. Of the others, names are speakers or chairs. */
function readCellSessions(text: string, settle: Settle): GridCell["texts"][] {
  const [first = "", ...others] = stripStyling(text).split("\n").map(oneLine).filter(Boolean);
  // A cell may lead with its speaker. Capitals alone do not tell a name from a title, but a "Dr." or an affiliation does.
  if (isSurelyAPerson(first) && others[0] && !isSurelyAPerson(others[0]))
    return readCellSessions([others[0], first, ...others.slice(1)].join("\n"), settle);
  const isLabel = /^session \w+:?$|:$/i.test(first) && others[0] !== undefined && !/^[\w ]+:/.test(others[0]);
  const topic = isLabel ? `${first.replace(/:$/, "")}: ${others.shift()}` : first;
  let session: GridCell["texts"] = { topic };
  const sessions = [session];
  for (const typed of others) {
    const line = typed.replace(/^\((.*)\)$/, "$1");
    const part = /^(?:session )?chair(?:s|ed by)?\b/i.test(line)
      ? "chairs"
      : (settle(classifyLine(line, topic), line) ?? "abstract");
    if (part === "topic") sessions.push((session = {}));
    session[part] = `${session[part] ?? ""}\n${part === "abstract" ? typed : line}`.trim();
  }
  return sessions;
}

/**
 * Reads one day's sessions in a row of a grid. A break, a cell merged across all rooms, or the same text in every room
 * gives one session with no room.
 */
function readDaySessions(row: GridRow, rooms: readonly Column[], date: string, settle: Settle): GridCell[] {
  const filled = rooms.filter(({ index }) => row.cells[index]);
  const [first] = filled;
  const lead = row.cells[first?.index ?? -1] ?? "";
  const isMerged =
    first === rooms[0] && (row.reaches?.[first?.index ?? -1] ?? -1) >= (rooms.at(-1)?.index ?? 0);
  const isForAll =
    (filled.length === 1 && (namesABreak(lead) || isMerged)) ||
    rooms.every(({ index }) => row.cells[index] === lead);
  const columns = first && isForAll ? [first] : rooms;
  return columns.flatMap((column) => {
    const [room, start] = [columns.length > 1 ? oneLine(column.header) : "", row.cells[column.timesAt ?? -1]];
    return readCellSessions(row.cells[column.index] ?? "", settle).map((texts) => ({
      column,
      texts: { ...texts, date, room, start },
    }));
  });
}

/**
 * Makes a function that reads the entries in a row of a grid. `days` is the row above the header, which may name a day
 * over each group of rooms.
 */
export function createGridReader(
  rules: SheetRules,
  days: GridRow | undefined,
  problems: Findings,
): (row: GridRow, across: readonly Column[], origin: Origin) => GridCell[] {
  if (rules.across?.header === "period") return createFeesReader();
  const findDay = memoise(findDatePart);
  const dayCells = days ? listFilledCells(days).filter(({ text }) => looksLikeDate(text)) : [];
  const getColumnDay = ({ index, header }: Column): string =>
    findDay(header) ?? dayCells.findLast((cell) => cell.index <= index)?.text ?? "";
  return (row, across, origin) =>
    [...groupBy(across, getColumnDay)].flatMap(([date, rooms]) =>
      readDaySessions(row, rooms, date, (part, line) => problems.settle(part, origin, line)),
    );
}
