import { quote } from "../../content/wording";
import { DAY } from "../../lib/time/dates";
import { isDate } from "../../lib/time/moment";
import { ImportError, createChoiceError } from "../import-error";
import type { ImportOptions } from "../types";
import { toPlainAscii } from "./text";

export type DateOrder = ImportOptions["dateOrder"];

const LANGUAGES = ["en", "es", "fr", "de", "pt", "it"];
const listCalendarNames = (part: "month" | "weekday", instants: readonly number[]): string[][] =>
  LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { [part]: "long", timeZone: "UTC" });
    return instants.map((instant) => toPlainAscii(format.format(instant)));
  });
const MONTHS = listCalendarNames(
  "month",
  Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month)),
);
// The list starts with Sunday, to match `getUTCDay`.
const WEEKDAYS = listCalendarNames(
  "weekday",
  Array.from({ length: 7 }, (_, day) => Date.UTC(2001, 0, 7 + day)),
);
const COUNTING = ["one", "two", "three", "four", "five", "six", "seven"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const NTH_DAY = new RegExp(`^(\\d|${ORDINALS.join("|")})[oa]? (?:day|dia)\\b`);
const SERIAL_ZERO = "1899-12-30";
const FILLER = /(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de|del|the|on|feira|morning|afternoon|evening)\b/g;
const DAY_LABEL = new RegExp(
  String.raw`(?:^|\b)(?:day|dia|jour|tag)\W*(\d{1,2}(?![\d/]|\.\d)|${COUNTING.join("|")})`,
);

export const namesAWeekday = (word: string): boolean => findNameNumber(WEEKDAYS.slice(0, 1), word) > 0;

/** The number of the month or weekday that a word is or begins, or 0. */
function findNameNumber(languages: readonly string[][], word: string): number {
  const numbers = languages.map((names) => names.findIndex((name) => name.startsWith(word)) + 1);
  return word.length < 3 ? 0 : (numbers.find(Boolean) ?? 0);
}

interface TypedDate {
  numbers: string[];
  month?: number;
  weekday?: number;
  dayNumber?: number;
}

function parse(text: string): TypedDate | undefined {
  const typed = toPlainAscii(text.slice(0, 100))
    .replace(FILLER, "")
    .replace(NTH_DAY, (_, nth: string) => `day ${ORDINALS.indexOf(nth) + 1 || nth}`);
  const [label = "", count] = DAY_LABEL.exec(typed) ?? [];
  const rest = typed.replace(label, "");
  const date: TypedDate = { numbers: rest.match(/\d+/g) ?? [] };
  if (count) date.dayNumber = COUNTING.indexOf(count) + 1 || Number(count);
  // The words are read from the end, because in "mar 4 jun" the month is June and "mar" is Spanish for Tuesday.
  for (const word of (rest.match(/[a-z]+/g) ?? []).reverse()) {
    const month = date.month ? 0 : findNameNumber(MONTHS, word);
    if (month) date.month = month;
    else if (date.weekday || !(date.weekday = findNameNumber(WEEKDAYS, word))) return undefined;
  }
  const [first = "", second] = date.numbers;
  const isSound = date.month
    ? first !== "" && date.numbers.length <= 2
    : date.numbers.length <= 3 &&
      (first === "" ? date.weekday || date.dayNumber : second || first.length !== 3);
  return isSound && !/\d:\d/.test(rest) ? date : undefined;
}

/** Whether a text has the form of a date, whichever day that is. */
export function looksLikeDate(text: string): boolean {
  const { numbers = [], month, weekday, dayNumber } = parse(text) ?? {};
  return (
    Boolean(month ?? weekday ?? dayNumber) ||
    numbers.length > 1 ||
    /^(?:[45]\d{4}|20\d{6})$/.test(numbers[0] ?? "")
  );
}

/** Whether a text names a month but no day, like "September 2030" or "Mid-June". */
export function isOnlyAMonth(text: string): boolean {
  const [, month = ""] =
    /^(?:(?:early|mid|late|end of)[ -])?([a-z]+)\.?(?:,? \d{4})?$/.exec(toPlainAscii(text)) ?? [];
  return findNameNumber(MONTHS, month) > 0;
}

/** The date in a heading such as "Day 1: Saturday, 30 August (workshops)". */
export function findDatePart(text: string): string | undefined {
  if (looksLikeDate(text)) return text;
  const plain = toPlainAscii(text.slice(0, 200)).replace(/\b(?:program(?:me)?|schedule|agenda)\b/g, "");
  const parts = plain
    .split(/ [-/]+ |[:|()[\]]/)
    .flatMap((part) => (looksLikeDate(part) ? part : part.split(",")));
  const dates = parts.filter(looksLikeDate);
  return dates.find((part) => parse(part)?.numbers.length) ?? dates[0];
}

/** The day in a line that has other words round it, such as "Workshops on Sunday". */
export function findDayInWords(text: string): string | undefined {
  const words = toPlainAscii(text).split(/[ ,]+/).slice(0, 12);
  const runs = [4, 3, 2, 1].flatMap((length) => words.map((_, at) => words.slice(at, at + length).join(" ")));
  return runs.find(
    (run) => looksLikeDate(run) && /[a-z]{3}/.test(run) && (/\d/.test(run) || /day\b/.test(run)),
  );
}

function isoDates(years: readonly number[], month: number, day: number): string[] {
  const monthAndDay = [month, day].map((number) => String(number).padStart(2, "0")).join("-");
  return years.map((year) => `${year < 100 ? 2000 + year : year}-${monthAndDay}`).filter(isDate);
}

/** Every date that the text could mean. One without a year may be in any of `years`. */
export function listDateReadings(text: string, years: readonly number[], order?: DateOrder): string[] {
  const { numbers = [], month } = parse(text) ?? {};
  const [first = "", second, third] = numbers;
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  if (month && second === undefined) return isoDates(years, month, a);
  if (month) return first.length === 4 ? isoDates([a], month, b) : isoDates([b], month, a);
  if (second === undefined) {
    if (first.length === 5) return [addDays(SERIAL_ZERO, a)];
    return first.length === 8 ? isoDates([Math.floor(a / 10000)], Math.floor(a / 100) % 100, a % 100) : [];
  }
  if (first.length === 4) return isoDates([a], b, c);
  const inYears = third === undefined ? years : [c];
  const isYearFirst = !order && third?.length === 2 && first.length === 2 && years.includes(2000 + a);
  const readings = [
    ...(order === "mdy" ? [] : isoDates(inYears, b, a)),
    ...(order === "dmy" ? [] : isoDates(inYears, a, b)),
    ...(isYearFirst ? isoDates([a], b, c) : []),
  ];
  return [...new Set(readings)];
}

/**
 * Lists the dates that a text could mean. Unlike `listDateReadings`, it uses the edition's days to read "Day 2",
 * "Saturday" or "31".
 */
function listDayReadings(text: string, days: readonly string[], order?: DateOrder): string[] | undefined {
  const { numbers, month, weekday, dayNumber } = parse(text) ?? {};
  if (!numbers) return undefined;
  const isWeekday = (day: string): boolean => !weekday || new Date(day).getUTCDay() + 1 === weekday;
  if (numbers.length === 0)
    return days.filter((day, at) => isWeekday(day) && (!dayNumber || at + 1 === dayNumber));
  const [first = ""] = numbers;
  if (!month && numbers.length === 1 && first.length <= 2) {
    return days.filter(
      (day, at) => isWeekday(day) && [weekday ? 0 : at + 1, Number(day.slice(8))].includes(Number(first)),
    );
  }
  return listDateReadings(text, [...new Set(days.map((day) => Number(day.slice(0, 4))))], order);
}

/** Returns a warning if the weekday in a text does not match its date. */
export function checkWeekday(text: string, date: string): string | undefined {
  const words = toPlainAscii(text.slice(0, 100)).match(/[a-z]+/g) ?? [];
  const weekday = words
    .map((word) => !findNameNumber(MONTHS, word) && findNameNumber(WEEKDAYS, word))
    .find(Boolean);
  const day = new Date(date.slice(0, 10));
  if (!weekday || weekday === day.getUTCDay() + 1) return undefined;
  const name = day.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  return `${quote(text)} is read as ${date.slice(0, 10)}, which is a ${name}.`;
}

export const notADate = (text: string, example = "2030-08-30"): ImportError =>
  new ImportError(`${quote(text)} is not a date.`, `Type it like ${example}.`);

export const notADay = (shown: string, days: readonly string[]): ImportError =>
  new ImportError(`${shown} is not one of the edition's days (${days.join(", ")}).`, {
    to: "add that day, if it is right",
    use: "event",
    value: 'under "days"',
  });

export function unclearDate(text: string, [date, other]: readonly string[]): ImportError {
  const message = `${quote(text)} could be ${date} or ${other}.`;
  if (!/\d\D\d/.test(text)) return new ImportError(message, "Type the one that you mean.");
  return createChoiceError("date-order", "", `${message} Which comes first in such dates?`, [
    ["dmy", "The day", { dateOrder: "dmy" }],
    ["mdy", "The month", { dateOrder: "mdy" }],
  ]);
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/**
 * Reads a date that must be one of the edition's `days`, which also decides whether 03/04 is in March or April. The
 * day before or after is accepted too, since a change of zone may move the session onto one of the days.
 */
export function readDate(text: string, days: readonly string[], order?: DateOrder): string {
  const dates = listDayReadings(findDatePart(text) ?? text, days.toSorted(), order);
  if (!dates) throw notADate(text, days[0]);
  const isNear = (date: string): boolean => [1, -1].some((step) => days.includes(addDays(date, step)));
  const onDays = dates.filter((date) => days.includes(date));
  const [date, other] = onDays.length > 0 ? onDays : dates.filter(isNear);
  if (date === undefined) throw notADay(quote(text), days);
  if (other !== undefined) throw unclearDate(text, [date, other]);
  return date;
}
