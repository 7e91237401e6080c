import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import { type Doubt, createYesNoDoubt } from "../import-error";
import { listFilledCells, type GridRow } from "../input/grid";
import { findDatePart, findDayInWords } from "../values/date";
import { oneLine } from "../values/text";
import { looksLikeTime } from "../values/time";
import { ANYWHERE, findZoneInLine } from "../values/zone";
import { isDeadline } from "./column-values";
import type { Column, Layout } from "./types";

/** What a heading row, such as "Day 2" or "All times are in CET", says about the rows under it. */
export interface Heading {
  /** A day, or a group such as "Advisers". */
  value?: string;
  zone?: string;
  clock?: string;
}

const SPAN_OF_DAYS = /\d(?:st|nd|rd|th)?(?: \p{L}+)? ?(?:[\p{Pd}&]|to|and) ?(?:\p{L}+ )?\d/u;

export const hasDeadlines = ({ columns }: SheetRules): boolean =>
  Object.values(columns).some(({ holds }) => holds === "deadline");

/** The time of day in a remark such as "All deadlines are 23:59 AoE". */
export const findClockTime = (text: string): string | undefined =>
  // "15.06" may be a date, so a time with a dot needs "at" before it, or "pm" or a zone after it.
  /(?<![+\d:−-]|\d\.)\b(?:\d\d?(?:(?:[:.]\d\d)? ?[ap]\.?m\b|[:h]\d\d|\.\d\d(?=,? \(?(?:h\b|AoE|anywhere|UTC|GMT)))|(?<=\bat )\d\d?\.\d\d(?!\.?\d))/i.exec(
    text,
  )?.[0];

/** Reads a row as a heading. It returns undefined for an ordinary row. */
export function readHeading(row: GridRow, { mapping }: Layout, rules: SheetRules): Heading | undefined {
  const cells = listFilledCells(row);
  const texts = [...new Set(cells.map(({ text }) => oneLine(text)))];
  const [text = "", other] = texts;
  const line = texts.join(" ");
  const isDated = texts.some((each) => isDeadline(each) && !/\b(?:all|times|deadlines|dates)\b/i.test(each));
  if (
    hasDeadlines(rules) &&
    texts.length < 3 &&
    !isDated &&
    ANYWHERE.test(line) &&
    (!other || /\ball\b/i.test(line))
  )
    return { zone: "AoE", clock: findClockTime(line) };
  if (text.length > 200 || texts.length > 3 || texts.some(looksLikeTime)) return undefined;
  const { field, words, notNames } = rules.heading ?? {};
  const zone = "timeZone" in rules.columns && other === undefined ? findZoneInLine(text) : undefined;
  const isMerged = row.reaches?.[cells[0]?.index ?? 0] !== undefined;
  if (field === "date") {
    // A row with a date in the date column and other text beside it is a session with no time yet, not a heading.
    const isUnderDate = cells[0]?.index === mapping.get("date")?.[0]?.index;
    const day =
      other !== undefined && isUnderDate && !texts.every(findDatePart)
        ? undefined
        : findDatePart(text) && findDatePart(texts.join(" | "));
    // A title such as "Sunday social" mentions a day too, so in the title column only a plain date is a heading.
    const isTitle = cells[0]?.index === mapping.get("topic")?.[0]?.index && !isMerged;
    const value =
      day && /\p{L}|\d\D\d+\D\d/u.test(day)
        ? day
        : other === undefined && !isTitle && !SPAN_OF_DAYS.test(text)
          ? findDayInWords(text)
          : undefined;
    return value || zone ? { value, zone } : undefined;
  }
  const value = text.replace(/:$/, "");
  const isUnderName = ["name", "firstName"].some((name) => mapping.get(name)?.[0]?.index === cells[0]?.index);
  const isWorded = [words, isUnderName ? notNames : undefined].some((each) =>
    each?.test(value.replace(/ ?\(.*\)$/, "")),
  );
  if (field && other === undefined && (isMerged || isWorded)) return { value };
  return zone ? { zone, clock: findClockTime(text) } : undefined;
}

/**
 * Whether the empty cells of a column stand for the value above them, which is how merged cells come out of a
 * workbook that is saved as CSV. That needs each value to be typed once only.
 */
export function fillsDown(
  rows: readonly GridRow[],
  { index, header }: Column,
  field: string,
): boolean | Doubt<boolean> {
  const values = rows.flatMap(({ cells }) => cells[index] || []);
  if (!rows[0]?.cells[index] || values.length === rows.length || new Set(values).size < values.length)
    return false;
  // If the only empty cells are at the bottom, they may really be empty, as for ordinary members listed under the
  // chairs.
  const isHabit =
    (field !== "role" && values.length * 2 <= rows.length + 1) ||
    rows.slice(0, values.length).some(({ cells }) => !cells[index]);
  const text = `Does an empty cell under ${quote(oneLine(header))} stand for the value above it?`;
  return (
    (field === "date" && isHabit) ||
    createYesNoDoubt("above", header, text, ["yes", "Yes"], ["no", "No, it is empty"], isHabit)
  );
}

/** The day, or the group, that a sheet's name gives to its rows. */
export function readSheetName({ grid }: Layout, { heading, isReviewed }: SheetRules): string | undefined {
  const name = (grid.name ?? "").replaceAll("_", " ");
  if (heading?.field === "date") return findDatePart(name);
  return !isReviewed && heading?.words?.test(name) ? name : undefined;
}
