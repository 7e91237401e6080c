import { namesABreak } from "../../content/lists/break-names";
import type { SheetRules } from "../../content/lists/sheet";
import { groupBy } from "../../lib/group-by";
import { describesAPerson } from "../values/affiliations";
import { datePart, looksLikeDate } from "../values/date";
import { withoutStyling } from "../values/html";
import { looksLikeNames, readPerson } from "../values/names";
import { oneLine, remembered } from "../values/text";
import { type Column, isPrice, mostly } from "./column-values";
import { feesReader } from "./fees-across";
import { filledCells, type GridRow } from "./grid";
import { isPrivate } from "./headers";
import type { Layout } from "./layout";

// A grid has a column for each room or day of a programme, or for each period of its fees.

/** What one cell of a grid says, by field. */
export interface GridCell {
  column: Column;
  texts: Record<string, string | undefined>;
}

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
  const rooms = columns.filter(isBeside(TIMING)).filter(({ words }) => !NOT_A_ROOM.test(words));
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

/** The first line is the title. Of the others, names are the speakers or chairs, and the rest is the abstract. */
function sessionIn(text: string): GridCell["texts"] {
  const [first = "", ...others] = withoutStyling(text).split("\n").map(oneLine).filter(Boolean);
  // A cell may lead with its speaker. Capitals alone do not tell a name from a title, but a "Dr." or an affiliation does.
  if (isSurelyAPerson(first) && others[0] && !isSurelyAPerson(others[0]))
    return sessionIn([others[0], first, ...others.slice(1)].join("\n"));
  const isLabel = /^session \w+:?$|:$/i.test(first) && others[0] !== undefined && !/^[\w ]+:/.test(others[0]);
  const topic = isLabel ? `${first.replace(/:$/, "")}: ${others.shift()}` : first;
  const lines = others.map((line) => line.replace(/^\((.*)\)$/, "$1"));
  const chairs = lines.filter((line) => /^(?:session )?chair(?:s|ed by)?\b/i.test(line));
  const speakers = lines.filter(
    (line) => !chairs.includes(line) && !namesABreak(topic) && looksLikeNames(line),
  );
  const rest = others.filter((_, at) => ![...chairs, ...speakers].includes(lines[at] ?? ""));
  return { topic, chairs: chairs.join("\n"), speakers: speakers.join("\n"), abstract: rest.join("\n") };
}

/** A break, a cell that is merged across all rooms, or one text in each of them is one session with no room. */
function sessionsOfDay(row: GridRow, rooms: readonly Column[], date: string | undefined): GridCell[] {
  const filled = rooms.filter(({ index }) => row.cells[index]);
  const [first] = filled;
  const lead = row.cells[first?.index ?? -1] ?? "";
  const isMerged =
    first === rooms[0] && (row.reaches?.[first?.index ?? -1] ?? -1) >= (rooms.at(-1)?.index ?? 0);
  const isForAll =
    (filled.length === 1 && (namesABreak(lead) || isMerged)) ||
    rooms.every(({ index }) => row.cells[index] === lead);
  if (first && isForAll) return [{ column: first, texts: { ...sessionIn(lead), date } }];
  return rooms.map((column) => ({
    column,
    texts: {
      ...sessionIn(row.cells[column.index] ?? ""),
      date,
      room: rooms.length > 1 ? oneLine(column.header) : undefined,
    },
  }));
}

/** Gives the entries in each row of a grid. `days` is the row above the header, where each day may head its rooms. */
export function gridReader(
  rules: SheetRules,
  days: GridRow | undefined,
): (row: GridRow, across: readonly Column[]) => GridCell[] {
  if (rules.across?.header === "period") return feesReader();
  const dayIn = remembered(datePart);
  const dayCells = days ? filledCells(days).filter(({ text }) => looksLikeDate(text)) : [];
  const dayOf = ({ index, header }: Column): string =>
    dayIn(header) ?? dayCells.findLast((cell) => cell.index <= index)?.text ?? "";
  return (row, across) =>
    [...groupBy(across, dayOf)].flatMap(([date, rooms]) => sessionsOfDay(row, rooms, date || undefined));
}
