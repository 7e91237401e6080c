import anyAscii from "any-ascii";
import { DateTime, Info } from "luxon";
import { quote } from "../../content/wording";
import { RowError } from "../import-error";

const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
const WEEKDAYS = Info.weekdays("long", { locale: "en" }).map((day) => day.toLowerCase());
const SERIAL_ZERO = DateTime.utc(1899, 12, 30);

/** Lower case, with the digits, dashes and spaces of any script as plain ones. */
export const plainTyping = (text: string): string => anyAscii(text).toLowerCase().replace(/\s+/g, " ").trim();

const numberIn = (names: readonly string[], word: string): number =>
  word.length < 3 ? 0 : names.findIndex((name) => name.startsWith(word)) + 1;

function isoDates(years: readonly number[], month: number, day: number): string[] {
  return years.flatMap((year) => DateTime.utc(year < 100 ? 2000 + year : year, month, day).toISODate() ?? []);
}

function numericReadings(parts: readonly string[], years: readonly number[]): string[] {
  const [first = "", , third] = parts;
  const [a = 0, b = 0, c = 0] = parts.map(Number);
  if (parts.length === 1) {
    if (first.length === 5) return [SERIAL_ZERO.plus({ days: a }).toISODate() ?? ""];
    return first.length === 8 ? isoDates([Math.floor(a / 10000)], Math.floor(a / 100) % 100, a % 100) : [];
  }
  if (first.length === 4) return isoDates([a], b, c);
  const inYears = third === undefined ? years : [c];
  const yearFirst = third?.length === 2 && first.length === 2 ? isoDates([a], b, c) : [];
  return [...isoDates(inYears, b, a), ...isoDates(inYears, a, b), ...yearFirst];
}

function namedReadings(month: number, numbers: readonly string[], years: readonly number[]): string[] {
  const [a = 0, b] = numbers.map(Number);
  if (b === undefined) return isoDates(years, month, a);
  return numbers[0]?.length === 4 ? isoDates([a], month, b) : isoDates([b], month, a);
}

/** Every date that the text could mean. */
function readings(text: string, days: readonly string[]): string[] {
  const typed = plainTyping(text).replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, "");
  const [label = "", dayNumber] = /^day\W*(\d{1,2})(?![\d/.])|^(?=\d{1,2}$)/.exec(typed) ?? [];
  const rest = typed.slice(label.length);
  const numbers = rest.match(/\d+/g) ?? [];
  const words: string[] = rest.match(/[a-z]+/g) ?? [];
  const weekday = words.map((word) => numberIn(WEEKDAYS, word)).find(Boolean);
  const others = words.filter((word) => !numberIn(WEEKDAYS, word));
  const years = [...new Set(days.map((day) => Number(day.slice(0, 4))))];

  if (numbers.length === 0 && others.length === 0) {
    if (dayNumber) return days.filter((_, index) => index + 1 === Number(dayNumber));
    return days.filter((day) => DateTime.fromISO(day).weekday === weekday);
  }
  if (/^\d\d?$/.test(typed)) {
    return days.filter((day, index) => [index + 1, Number(day.slice(8))].includes(Number(typed)));
  }
  if (others.length === 0) return numbers.length <= 3 ? numericReadings(numbers, years) : [];
  const month = numberIn(MONTHS, others[0] ?? "");
  return others.length === 1 && month && numbers.length <= 2 ? namedReadings(month, numbers, years) : [];
}

/**
 * Reads a typed date as one of the edition's `days`, which settle a date that reads both ways.
 * `alsoAllowed` are dates that count only when no reading is one of the days.
 */
export function readDate(text: string, days: readonly string[], alsoAllowed: readonly string[] = []): string {
  const dates = [...new Set(readings(text, days.toSorted()))];
  if (dates.length === 0) {
    throw new RowError(`${quote(text)} is not a date. Type it like ${days[0] ?? "2030-08-30"}.`);
  }
  const onDays = dates.filter((date) => days.includes(date));
  const [date, other] = onDays.length > 0 ? onDays : dates.filter((each) => alsoAllowed.includes(each));
  if (date === undefined) {
    throw new RowError(
      `${quote(text)} is not one of the edition's days (${days.join(", ")}). Correct it, or add the day to "days" in event.json.`,
    );
  }
  if (other !== undefined) {
    throw new RowError(`${quote(text)} could be ${date} or ${other}. Type the one that you mean.`);
  }
  return date;
}

export const shiftedDate = (date: string, days: number): string =>
  DateTime.fromISO(date, { zone: "UTC" }).plus({ days }).toISODate() ?? date;
