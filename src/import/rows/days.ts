import { isDeadOfNight } from "../../content/checks/implausible";
import { formatMoment } from "../../lib/time/moment";
import { Doubt, ImportError, openChoice, type Reading, unlessRefused } from "../import-error";
import { type Clock, DAWN, inTheAfternoon, NOON } from "../values/clock";
import { notADay, shiftedDate } from "../values/date";
import { readTimeCell, type TimeCell } from "../values/time-cell";
import type { Cells } from "./cells";

export interface RowDay {
  date: string;
  /** A cell under "Date" may hold the time as well, and with it the zone. */
  zone?: string;
  /** It names a day of the programme rather than a date of the calendar, so its night is part of it. */
  isInherited?: boolean;
}

const HAS_DATE = /\d\D+\d|[a-z]{3} \d\d|\d [a-z]{3}|\d{5}/i;

export function noteWeekday(cells: Cells, doubts: readonly (string | undefined)[]): void {
  const doubt = doubts.find(Boolean);
  if (doubt) cells.note(doubt, "Correct the weekday or the date.");
}

export function readDay(
  cells: Cells,
  time: TimeCell,
  days: readonly string[],
  dateOf: (text: string) => string,
): RowDay {
  const own = time.date === undefined ? undefined : dateOf(time.date);
  const [cell] = cells.all("date");
  const [first = ""] = days;
  if (own && (!cell || cell.isInherited)) return { date: own };
  if (!cell && days.length === 1) return { date: first, isInherited: true };
  if (!cell) {
    const readings = days.map((date) => [date, date, { set: { date } }] as const);
    throw openChoice("day", "", "On which day are the rows that have no date?", readings);
  }
  const whole = /\d:\d\d/.test(cell.text) ? unlessRefused(() => readTimeCell(cell.text)) : undefined;
  const date = dateOf(whole?.date ?? cell.text);
  if (own && own !== date) throw new ImportError(`It has two dates, ${date} and ${own}.`, "Keep one.");
  const zone = whole?.start.minutes === time.start.minutes ? whole.zone : undefined;
  return { date, zone, isInherited: cell.isInherited || !HAS_DATE.test(cell.text) };
}

/** The day under which a session in the night is listed. `evening` is the day on which the sheet has it, if it says so. */
export function listedUnder(
  start: number,
  zone: string,
  days: readonly string[],
  evening?: string,
): string | undefined {
  const [date = "", time = ""] = formatMoment(start, zone).split(" ");
  const before = shiftedDate(date, -1);
  if (time < "06:00" && days.includes(before) && (!days.includes(date) || before === evening)) return before;
  if (days.includes(date)) return undefined;
  throw notADay(`Its date in ${zone}, ${date},`, days);
}

/**
 * The half of the day that a start is in. `previous` is the start of the row above, on the same day and in the same
 * room, and `isFullClock` says that the sheet counts to 24 hours and has no "pm".
 */
export function startOfDay(
  start: Clock,
  previous: number | undefined,
  isFullClock: boolean,
): Clock | Doubt<Clock> {
  const { minutes, half, vague } = start;
  const isEarly = minutes >= 60 && minutes < (vague ? 7 * 60 : DAWN);
  const isNight = previous !== undefined && (previous >= 20 * 60 || previous < DAWN) && !half;
  const step = minutes + NOON - (previous ?? -Infinity);
  const follows = !half && step >= 0 && step < (isEarly ? 6 : 4) * 60 && minutes < (previous ?? 0);
  const isDoubtful = vague
    ? isEarly || (follows && !isFullClock)
    : isDeadOfNight(minutes) || (isEarly && follows);
  if (isNight || !isDoubtful) return start;
  const readings: Reading<Clock>[] = [
    ["am", "Before noon", start],
    ["pm", "After noon", inTheAfternoon(start)],
  ];
  const isAfternoon = follows ? vague || !isFullClock : vague && !isFullClock;
  const text = isAfternoon
    ? "Are these times before or after noon?"
    : "Do these sessions start in the night, or after noon?";
  return new Doubt(isAfternoon ? "clock" : "night", "", text, isAfternoon ? readings.reverse() : readings);
}
