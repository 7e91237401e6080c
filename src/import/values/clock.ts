import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import { plainTyping } from "./text";

export const MINUTES_A_DAY = 24 * 60;
export const NOON = 12 * 60;
/** Until this hour, the night belongs to the day before. */
export const DAWN = 6 * 60;

export interface Clock {
  /** Since midnight. */
  minutes: number;
  half?: "am" | "pm";
  /** An hour from 1 to 11 with no am, pm or leading zero may be of either half of the day. */
  vague: boolean;
}

const CLOCK =
  /^(\d{1,2})(?:(?: ?[:.h] ?)?(\d{2})(?::\d{2}(?:\.\d+)?)?)? ?(?:([ap])\.? ?(?:m\.?)?|h|hrs?|uhr|noon)?$/;
const NAMED_TIMES = new Map([
  ["noon", "12:00"],
  ["midday", "12:00"],
  ["midnight", "24:00"],
]);

export const notATime = (text: string): ImportError =>
  new ImportError(`${quote(text)} is not a time of day.`, "Type it like 14:30 or 2:30 pm.");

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
    throw notATime(text);
  }
  return { minutes, half, vague: !half && hour < 12 && !hourText.startsWith("0") };
}

export const inTheAfternoon = ({ minutes }: Clock): Clock => ({
  minutes: minutes + NOON,
  half: "pm",
  vague: false,
});

/** The start of a span such as "2-3.30 pm", whose one "pm" serves both ends. */
export function startBefore(start: Clock, end: Clock | undefined): Clock {
  if (!end?.half || start.half || start.minutes < 60 || start.minutes >= NOON) return start;
  if (end.half === "pm" && start.minutes + NOON < end.minutes) return inTheAfternoon(start);
  return start.minutes < end.minutes ? { ...start, half: "am", vague: false } : start;
}

/** The first time after `start` that the clock shows `end`, in minutes since the midnight before the start. */
export function endAfter(start: number, end: Clock): number {
  // "12:30 - 01:30" ends an hour later, whatever its leading zero says.
  const isEitherHalf = end.vague || (!end.half && end.minutes >= 60 && end.minutes <= DAWN);
  let minutes = end.minutes;
  while (minutes < start) minutes += isEitherHalf ? NOON : MINUTES_A_DAY;
  return minutes;
}
