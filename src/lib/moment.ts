import { DAY, MINUTE } from "./dates";
import { offsetAt } from "./zones";

const MOMENT =
  /^(\d{4}-\d{2}-\d{2})(?:\s+|T)(\d{1,2})(:\d{2}(?::\d{2}(?:\.\d{1,9})?)?) *(Z|([+-])(0\d|1[0-4])(?::?([0-5]\d))?)?$/;

/** A time as a clock shows it. */
export interface Moment {
  /** Its milliseconds, as if that clock were on UTC. */
  wall: number;
  /** Minutes east of UTC, where the text says. */
  offset?: number;
}

/** `Date` alone would take the 30th of February for a day in March. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d{2}-\d{2}$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));

/** Reads "2030-08-30 10:00", or ISO 8601 with or without an offset. */
export function parseMoment(text: string): Moment | undefined {
  const [, date = "", hour = "", rest, zone, sign, hours = 0, minutes = 0] = MOMENT.exec(text) ?? [];
  const wall = Date.parse(`${date}T${hour.padStart(2, "0")}${rest}Z`);
  if (!isDate(date) || Number.isNaN(wall)) return undefined;
  return zone ? { wall, offset: (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) } : { wall };
}

const offsetsAtMidnight = new Map<string, number>();

function offsetOnDay(day: number, zone: string): number {
  const key = `${zone} ${day}`;
  const offset = offsetsAtMidnight.get(key) ?? offsetAt(day * DAY, zone);
  offsetsAtMidnight.set(key, offset);
  return offset;
}

/** `offsetAt`, for thousands of instants: on all but two days a year, one answer serves the whole day. */
export function cachedOffsetAt(instant: number, zone: string): number {
  const day = Math.floor(instant / DAY);
  const offset = offsetOnDay(day, zone);
  return offset === offsetOnDay(day + 1, zone) ? offset : offsetAt(instant, zone);
}

/** The instants at which the clocks of `zone` show `wall`: none where they skip it, two where they go back. */
export function instantsAt(wall: number, zone: string): number[] {
  return [...new Set([cachedOffsetAt(wall - DAY, zone), cachedOffsetAt(wall + DAY, zone)])]
    .map((offset) => wall - offset * MINUTE)
    .filter((instant) => instant + cachedOffsetAt(instant, zone) * MINUTE === wall);
}

/** A time that comes twice is the first of the two; one that is skipped is read by the offset before the change. */
export function instantOfMoment({ wall, offset }: Moment, zone: string): number {
  if (offset !== undefined) return wall - offset * MINUTE;
  return instantsAt(wall, zone)[0] ?? wall - cachedOffsetAt(wall - DAY, zone) * MINUTE;
}

export function readInstant(text: string, zone: string): number | undefined {
  const moment = parseMoment(text);
  return moment && instantOfMoment(moment, zone);
}

/** "2030-08-30 10:00" */
export const momentIn = (instant: number, zone: string): string =>
  new Date(instant + cachedOffsetAt(instant, zone) * MINUTE).toISOString().slice(0, 16).replace("T", " ");

export const dateIn = (instant: number, zone: string): string => momentIn(instant, zone).slice(0, 10);
