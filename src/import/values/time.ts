import { ImportError, tryToRead } from "../import-error";
import { looksLikeDate } from "./date";
import { decodeEntities, stripStyling } from "./markup";
import { toPlainAscii } from "./text";
import { MAX_SESSION_MINUTES } from "../../content/model";
import { quote } from "../../content/wording";

export const MINUTES_A_DAY = 24 * 60;
export const NOON = 12 * 60;
/** Until this hour, the night belongs to the day before. */
export const DAWN = 6 * 60;

export interface Clock {
  /** The minutes since midnight. */
  minutes: number;
  half?: "am" | "pm";
  /** An hour from 1 to 11 with no am, pm or leading zero may be of either half of the day. */
  vague: boolean;
}

const CLOCK_PATTERN =
  /^(\d{1,2})(?:(?: ?[:.h] ?)?(\d{2})(?::\d{2}(?:\.\d+)?)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs?|uhr|noon)?$/;
const NAMED_TIMES = new Map([
  ["noon", "12:00"],
  ["midday", "12:00"],
  ["midnight", "24:00"],
]);

const notATime = (text: string): ImportError =>
  new ImportError(`${quote(text)} is not a time of day.`, "Type it like 14:30 or 2:30 pm.");

export function readClock(text: string): Clock {
  const typed = toPlainAscii(text);
  // A spreadsheet keeps a time as a fraction of a day, and shows that when the cell loses its format.
  if (/^0[.,]\d{3,}$/.test(typed)) {
    return { minutes: Math.round(Number(typed.replace(",", ".")) * MINUTES_A_DAY), vague: false };
  }
  const [, hourText = "", minuteText = "0", letter] =
    CLOCK_PATTERN.exec(NAMED_TIMES.get(typed) ?? typed) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  const half = letter === undefined ? undefined : letter === "a" ? "am" : "pm";
  const minutes = (half && hour <= 12 ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 60 + minute;
  if (hourText === "" || minute > 59 || minutes > MINUTES_A_DAY || (half === "am" && hour > 12)) {
    throw notATime(text);
  }
  return { minutes, half, vague: !half && hour < 12 && !hourText.startsWith("0") };
}

export const inTheAfternoon = ({ minutes }: Clock): Clock => ({
  minutes: minutes + NOON,
  half: "pm",
  vague: false,
});

/** Applies the "pm" at the end of a span like "2-3.30 pm" to its start too. */
export function startBefore(start: Clock, end: Clock | undefined): Clock {
  if (!end?.half || start.half || start.minutes < 60 || start.minutes >= NOON) return start;
  if (end.half === "pm" && start.minutes + NOON < end.minutes) return inTheAfternoon(start);
  return start.minutes < end.minutes ? { ...start, half: "am", vague: false } : start;
}

/**
 * Returns the end of a span in minutes since midnight. An end that seems earlier than the start is moved on by 12 or
 * 24 hours.
 */
export function endAfter(start: number, end: Clock): number {
  // "12:30 - 01:30" ends an hour later, whatever its leading zero says.
  const isEitherHalf = end.vague || (!end.half && end.minutes >= 60 && end.minutes <= DAWN);
  let minutes = end.minutes;
  while (minutes < start) minutes += isEitherHalf ? NOON : MINUTES_A_DAY;
  return minutes;
}

const AMOUNT = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const WITH_UNITS = new RegExp(
  String.raw`^(?:pt)?(?:${AMOUNT} ?(?:hours?|hrs?|h)\.?(?:,| and| &)? ?)?(?:${AMOUNT}[ -]?(minutes?|mins?|mn|m|')?\.?)?$`,
);

function withDigits(text: string): string {
  return toPlainAscii(text.replace(/ ?½/, ".5"))
    .replace(/^half(?: an)? hour$/, "30 min")
    .replace(/^(?:an|one) hour/, "1 hour")
    .replace(/ and a half$/, " 30 min")
    .replace(/(?<=\d),(?=\d)/, ".");
}

function parseMinutes(typed: string, bareUnit: "minutes" | "hours"): number | undefined {
  const [, hour, minute] = /^(\d{1,2}):([0-5]\d)(?::00)? ?(?:hours?|hrs?|h)?$/.exec(typed) ?? [];
  // "45:00" is far more likely minutes and seconds than two days.
  if (hour !== undefined) return Number(hour) < 24 ? Number(hour) * 60 + Number(minute) : undefined;

  const [, hours, rest, unit] = WITH_UNITS.exec(typed) ?? [];
  if (hours === undefined && rest !== undefined && unit === undefined) {
    if (bareUnit === "hours") return parseMinutes(`${rest} h`, bareUnit);
    // A spreadsheet's own form of a duration is a fraction of a day.
    if (/^0\.\d{4,}$/.test(rest)) return Math.round(Number(rest) * MINUTES_A_DAY);
  }
  // "1.30 h" is typed for an hour and a half as often as it means 78 minutes.
  if (/\.(?:10|15|20|30|40|45)$/.test(hours ?? "")) return undefined;
  const minutes = Number(hours ?? 0) * 60 + Number(rest ?? 0);
  const isWhole = Math.abs(minutes - Math.round(minutes)) < (hours === undefined ? 1e-9 : 0.25);
  return isWhole ? Math.round(minutes) : undefined;
}

/** Whether a value under "Format" is only a length, like "30 min" or "either", and so is not a kind of session. */
export const isOnlyALength = (text: string): boolean => /^(?:\d+[ -]?min\w*|either|any|both)$/i.test(text);

/** Reads "45", "45 min", "1 hr 15 min", "1.5 h" or "1:30" as minutes. */
export function readDuration(text: string, bareUnit: "minutes" | "hours" = "minutes"): number {
  const minutes = parseMinutes(withDigits(text), bareUnit);
  if (minutes === undefined || minutes < 1 || minutes > MAX_SESSION_MINUTES) {
    throw new ImportError(`${quote(text)} is not a clear duration.`, "Type it like 45 min or 1 h 30 min.");
  }
  return minutes;
}

/** All that a cell under "Time" may hold. The date and the zone are as typed. */
export interface TimeCell {
  date?: string;
  start: Clock;
  end?: Clock;
  endDate?: string;
  zone?: string;
}

const LONGEST_CELL = 200;
const HALF = String.raw`(?: ?(?:[ap]\.? ?m\b\.?|(?:[ap]|hrs?|h|uhr|noon)\b))?`;
const CLOCK = String.raw`(0[.,]\d{3,}|\d{1,2}(?:(?: ?[:.h] ?)?\d\d(?::\d\d(?:\.\d+)?)?)?${HALF}|noon|midday|midnight)`;
const UNTIL = String.raw` ?(?:-+>?|~|\b(?:to|until|till|bis|a)\b) ?`;
const TIMES = new RegExp(String.raw`^${CLOCK}(?:${UNTIL}${CLOCK})?,? ?([a-z(\[+].*)?$`);
/** "16:30 -" and "19:00 till late" have a start and no end. */
const OPEN_END = new RegExp(
  String.raw`(?<=\d|[ap]\.?m\.?|h)${UNTIL}(?:\?+|\.{3}|late|(?:open[ -])?end|open|close|tb[acd])?$`,
);
const TWO_MOMENTS = /^(.+\d:\d\d.*?) (?:-+|to|until) (.+ \d\d?:\d\d.*)$/;
const CLEAR_CLOCK = /^(?:\d\d?(?:[:.h]\d\d|h\b| ?[ap]\.?m)|noon|midnight)/;

/** "10:00-11:00" is a span, but after a "T", after seconds or without its colon it is an offset. */
function splitOffset(typed: string): [local: string, offset?: string] {
  const [, local = typed, hour = "", seconds, offset = ""] =
    /^(.*?(\d\d?):\d\d(:\d\d(?:\.\d+)?)?) ?(-(?:0\d|1[0-2])(?::?[03]0)?)$/.exec(typed) ?? [];
  const isDated = /^\d{4}-\d\d-\d\d/.test(local);
  const isOffset =
    /\dt\d/.test(local) ||
    (seconds !== undefined && isDated) ||
    /^-\d{4}$/.test(offset) ||
    (isDated && Number(offset.slice(1, 3)) < Number(hour));
  return offset && isOffset ? [local, offset] : [typed];
}

function readTimes(text: string): TimeCell | undefined {
  // In "10:00 CET - 11:00 CET" the first zone is dropped, since the second says the same.
  const once = text.replace(/ (?![ap]m)([a-z]{2,5})(?= ?-.* \1$)/, "");
  const [, from, to, rest] = TIMES.exec(once.replace(OPEN_END, "")) ?? [];
  if (from === undefined) return undefined;
  return tryToRead(() => {
    const end = to === undefined ? undefined : readClock(to);
    const zone = rest?.replace(/\(\d+ ?(?:min\w*|'|h\w*)\.?\)|^on$|onwards?|sharp/, "").trim() || undefined;
    return { start: startBefore(readClock(from), end), end, zone };
  });
}

function readDated(typed: string): TimeCell | undefined {
  // "9.00 - 9.20" starts with a time, though "9.00" has the form of a date too.
  if (new RegExp(String.raw`^\d\d?\.\d\d(?: noon|${UNTIL})`).test(typed)) return undefined;
  for (const { index } of typed.matchAll(/(?<= |\dt|,)\S/g)) {
    const date = typed.slice(0, index).replace(/(?<=\d)t$|,? ?(?:\bat|@|-|\|)? ?$/, "");
    const times = CLEAR_CLOCK.test(typed.slice(index)) ? readTimes(typed.slice(index)) : undefined;
    if (!times || !looksLikeDate(date)) continue;
    // Spreadsheets store a bare time with a dummy date around 1900, which some programs export. That date is ignored.
    return /1899|190[04]/.test(date) ? times : { ...times, date };
  }
  return undefined;
}

/** Reads "10:00", "2-3.30 pm CET", "30 Aug 14:30" or ISO 8601. */
export function readTimeCell(text: string): TimeCell {
  const [typed, offset] = splitOffset(
    toPlainAscii(decodeEntities(stripStyling(text.slice(0, LONGEST_CELL)))),
  );
  const [, first, second] = TWO_MOMENTS.exec(typed) ?? [];
  const [from, to] = [first, second].map((part) => (part ? readDated(part) : undefined));
  if (from && to) return { ...from, end: to.start, endDate: to.date, zone: from.zone ?? to.zone };
  const cell =
    readDated(typed) ?? (looksLikeDate(typed) && /[a-z]{3}/.test(typed) ? undefined : readTimes(typed));
  if (!cell) throw notATime(text);
  return offset ? { ...cell, zone: offset } : cell;
}

/** Whether a text can only be a time of day. A bare number, or one before a word, could be anything. */
export function looksLikeTime(text: string): boolean {
  if (text.length > LONGEST_CELL || !/\d ?(?:[:.h]\d\d|[ap]\.?m\b)|^0[.,]\d{3}/i.test(text)) return false;
  return tryToRead(() => readTimeCell(text)) !== undefined;
}
