import { memoise } from "../../lib/util/memoise";
import { namesABreak } from "../values/break-names";
import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { Doubt, type Reading } from "../import-error";
import { filledCells, type GridRow } from "../input/grid";
import type { Origin } from "../types";
import { describesAPerson } from "../values/affiliations";
import { datePart, looksLikeDate } from "../values/date";
import { isPrivate } from "../values/headers";
import { stripStyling } from "../values/html";
import { hasTitleWords, looksLikeNames, readPerson } from "../values/names";
import { oneLine } from "../values/text";
import { looksLikeTime } from "../values/time-cell";
import { isPrice, mostly } from "./column-values";
import { feesReader } from "./fees-across";
import type { Column, GridCell, Layout } from "./types";

// A grid has a column for each room or day of a programme, or for each period of its fees.

const TIMING = ["date", "weekday", "start", "end", "minutes", "timeZone", ""];
const NOT_A_ROOM = /^(?:notes?|comments?|remarks?|#|no|sl(?: no)?)$/;
const A_ROOM = /room|hall|track|stage|auditorium|theat|sal[al]|raum|saal|zoom|stream|\b(?:\d+|[a-f])$/;

/** The columns that make a sheet a grid, if it is one. They are taken out of the mapping. */
export function columnsAcross({ mapping, columns, header }: Layout, rules: SheetRules): Column[] {
  const { cell = "" } = rules.across ?? {};
  if (!rules.across || !header.row || mapping.has(cell)) return [];
  const isBeside = (fields: string[]) => (column: Column) =>
    column.header !== "" &&
    !isPrivate(column.header) &&
    !fields.some((field) => mapping.get(field)?.includes(column));
  if (rules.columns[cell]?.holds === "price") {
    const prices = columns
      .filter(isBeside([...mapping.keys()]))
      .filter((column) => mostly(column, isPrice) && !NOT_A_ROOM.test(column.words));
    if (prices.length === 1) mapping.set(cell, prices);
    return prices.length > 1 ? prices : [];
  }
  // A day or a room may have times of its own, with its sessions in the next column.
  const withOwnTimes = (column: Column): Column => {
    const next = mostly(column, looksLikeTime) && columns.find(({ index }) => index === column.index + 1);
    return next && [column.header, ""].includes(next.header)
      ? { ...column, index: next.index, timesAt: column.index }
      : column;
  };
  const beside = columns.filter(isBeside(TIMING)).filter(({ words }) => !NOT_A_ROOM.test(words));
  const rooms = [...groupBy(beside.map(withOwnTimes), ({ index }) => String(index)).values()].flatMap(
    ([first]) => first ?? [],
  );
  const hasOtherFields = [...mapping.keys()].some((field) => ![...TIMING, "room"].includes(field));
  // Under headers in another language, a list would look like a grid too.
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

/** What a line under the title is. A title in capitals looks like a name, so only a short one passes unasked. */
function partOf(line: string, title: string): Part | Doubt<Part> {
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
function sessionsIn(text: string, settle: Settle): GridCell["texts"][] {
  const [first = "", ...others] = stripStyling(text).split("\n").map(oneLine).filter(Boolean);
  // A cell may lead with its speaker. Capitals alone do not tell a name from a title, but a "Dr." or an affiliation does.
  if (isSurelyAPerson(first) && others[0] && !isSurelyAPerson(others[0]))
    return sessionsIn([others[0], first, ...others.slice(1)].join("\n"), settle);
  const isLabel = /^session \w+:?$|:$/i.test(first) && others[0] !== undefined && !/^[\w ]+:/.test(others[0]);
  const topic = isLabel ? `${first.replace(/:$/, "")}: ${others.shift()}` : first;
  let session: GridCell["texts"] = { topic };
  const sessions = [session];
  for (const typed of others) {
    const line = typed.replace(/^\((.*)\)$/, "$1");
    const part = /^(?:session )?chair(?:s|ed by)?\b/i.test(line)
      ? "chairs"
      : (settle(partOf(line, topic), line) ?? "abstract");
    if (part === "topic") sessions.push((session = {}));
    session[part] = `${session[part] ?? ""}\n${part === "abstract" ? typed : line}`.trim();
  }
  return sessions;
}

/** A break, a cell that is merged across all rooms, or one text in each of them is one session with no room. */
function sessionsOfDay(row: GridRow, rooms: readonly Column[], date: string, settle: Settle): GridCell[] {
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
    return sessionsIn(row.cells[column.index] ?? "", settle).map((texts) => ({
      column,
      texts: { ...texts, date, room, start },
    }));
  });
}

/** Gives the entries in each row of a grid. `days` is the row above the header, where each day may head its rooms. */
export function gridReader(
  rules: SheetRules,
  days: GridRow | undefined,
  problems: Findings,
): (row: GridRow, across: readonly Column[], origin: Origin) => GridCell[] {
  if (rules.across?.header === "period") return feesReader();
  const dayIn = memoise(datePart);
  const dayCells = days ? filledCells(days).filter(({ text }) => looksLikeDate(text)) : [];
  const dayOf = ({ index, header }: Column): string =>
    dayIn(header) ?? dayCells.findLast((cell) => cell.index <= index)?.text ?? "";
  return (row, across, origin) =>
    [...groupBy(across, dayOf)].flatMap(([date, rooms]) =>
      sessionsOfDay(row, rooms, date, (part, line) => problems.settle(part, origin, line)),
    );
}
