import { quote } from "../../content/wording";
import { RowError } from "../import-error";
import { plainTyping } from "./date";

export const MINUTES_A_DAY = 24 * 60;
const NOON = 12 * 60;

export interface Clock {
  /** Since midnight. */
  minutes: number;
  half?: "am" | "pm";
  /** An hour from 1 to 11 with no am, pm or leading zero may be of either half of the day. */
  vague: boolean;
}

const CLOCK =
  /^(\d{1,2})(?:(?: ?[:.h] ?)?(\d{2})(?::\d{2}(?:\.\d+)?)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs?|noon)?$/;
const NAMED_TIMES = new Map([
  ["noon", "12:00"],
  ["midday", "12:00"],
  ["midnight", "24:00"],
]);

export function readClock(text: string): Clock {
  const typed = plainTyping(text);
  // A spreadsheet keeps a time as a fraction of a day, and shows that when the cell loses its format.
  if (/^0[.,]\d{3,}$/.test(typed)) {
    return { minutes: Math.round(Number(typed.replace(",", ".")) * MINUTES_A_DAY), vague: false };
  }
  const [, hourText = "", minuteText = "0", letter] = CLOCK.exec(NAMED_TIMES.get(typed) ?? typed) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText)];
  const half = letter === undefined ? undefined : letter === "a" ? "am" : "pm";
  const minutes = (half && hour <= 12 ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 60 + minute;
  if (hourText === "" || minute > 59 || minutes > MINUTES_A_DAY || (half === "am" && hour > 12)) {
    throw new RowError(`${quote(text)} is not a time of day. Type it like 14:30 or 2:30 pm.`);
  }
  return { minutes, half, vague: !half && hour < 12 && !hourText.startsWith("0") };
}

/** Reads "10:00", or a span such as "2-3.30 pm", whose one "pm" serves both ends. */
export function readClockSpan(text: string): { start: Clock; end?: Clock } {
  const [from = "", to, more] = plainTyping(text).split(/ ?(?:-+|\bto\b|\buntil\b) ?/);
  if (!from || !to || more !== undefined) return { start: readClock(text) };
  const [start, end] = [readClock(from), readClock(to)];
  const isAfternoon = start.vague && end.half === "pm" && start.minutes + NOON < end.minutes;
  if (isAfternoon) return { start: { minutes: start.minutes + NOON, half: "pm", vague: false }, end };
  return { start: { ...start, vague: start.vague && !end.half }, end };
}

/** The first time after `start` that the clock shows `end`, in minutes since the midnight before the start. */
export function endAfter(start: number, end: Clock): number {
  const step = end.vague ? NOON : MINUTES_A_DAY;
  let minutes = end.minutes;
  while (minutes < start) minutes += step;
  return minutes;
}
