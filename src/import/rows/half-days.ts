import { type Clock, DAWN, inTheAfternoon, MINUTES_A_DAY, NOON } from "../values/clock";

const HOUR = 60;

/** Whether the times of a sheet are those of a twelve-hour clock, and some of them are by day. */
export const isTwelveHourClock = (clocks: readonly Clock[]): boolean =>
  clocks.every(({ minutes, half }) => half || (minutes >= HOUR && minutes < NOON + HOUR)) &&
  clocks.some(({ minutes }) => minutes >= 7 * HOUR);

/** In "11:00, 12:00, 1:30" the last is in the afternoon. `previous` is the start of the row above, on the same day. */
export function byDay(start: Clock, previous: number | undefined): Clock {
  const { minutes, half, vague } = start;
  if (half || minutes >= NOON || (previous ?? 0) >= 20 * HOUR) return start;
  const step = minutes + NOON - (previous ?? -Infinity);
  const isAfternoon =
    minutes < 7 * HOUR ? vague || (step >= 0 && step < 6 * HOUR) : vague && step >= 0 && step < 3 * HOUR;
  return isAfternoon ? inTheAfternoon(start) : start;
}

/** Under the heading of one day, "23:00, 00:30" runs on into the night. */
export const pastMidnight = (minutes: number, previous = 0): number =>
  minutes < DAWN && previous >= 18 * HOUR ? minutes + MINUTES_A_DAY : minutes;
