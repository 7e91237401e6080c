import { DAY, MINUTE } from "./dates";
import { getOffset } from "./zones";

const MOMENT =
  /^(\d{4}-\d{2}-\d{2})(?:\s+|T)(\d{1,2})(:\d{2}(?::\d{2}(?:\.\d{1,9})?)?) *(Z|([+-])(0\d|1[0-4])(?::?([0-5]\d))?)?$/;

/** A wall-clock time, which may or may not have a UTC offset. */
export interface Moment {
  /** The wall-clock time in milliseconds since the epoch, read as if it were UTC. */
  wall: number;
  /** The UTC offset in minutes, if the text gave one. */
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

function getOffsetAtMidnight(day: number, zone: string): number {
  const key = `${zone} ${day}`;
  const offset = offsetsAtMidnight.get(key) ?? getOffset(day * DAY, zone);
  offsetsAtMidnight.set(key, offset);
  return offset;
}

/**
 * A faster `getOffset` for thousands of instants. The offset is cached for each day on which the clocks do not
 * change.
 */
export function getCachedOffset(instant: number, zone: string): number {
  const day = Math.floor(instant / DAY);
  const offset = getOffsetAtMidnight(day, zone);
  return offset === getOffsetAtMidnight(day + 1, zone) ? offset : getOffset(instant, zone);
}

/**
 * Returns the instants at which clocks in `zone` show `wall`. There are none when summer time skips that time, and
 * two when it repeats it.
 */
export function listInstants(wall: number, zone: string): number[] {
  return [...new Set([getCachedOffset(wall - DAY, zone), getCachedOffset(wall + DAY, zone)])]
    .map((offset) => wall - offset * MINUTE)
    .filter((instant) => instant + getCachedOffset(instant, zone) * MINUTE === wall);
}

/**
 * Converts a wall-clock time to an instant. A time that occurs twice gives the first. A skipped time uses the
 * offset from before the clocks changed.
 */
export function toInstant({ wall, offset }: Moment, zone: string): number {
  if (offset !== undefined) return wall - offset * MINUTE;
  return listInstants(wall, zone)[0] ?? wall - getCachedOffset(wall - DAY, zone) * MINUTE;
}

export function readInstant(text: string, zone: string): number | undefined {
  const moment = parseMoment(text);
  return moment && toInstant(moment, zone);
}

/** "2030-08-30 10:00" */
export const formatMoment = (instant: number, zone: string): string =>
  new Date(instant + getCachedOffset(instant, zone) * MINUTE).toISOString().slice(0, 16).replace("T", " ");

export const formatIsoDate = (instant: number, zone: string): string =>
  formatMoment(instant, zone).slice(0, 10);
