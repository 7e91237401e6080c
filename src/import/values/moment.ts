import { MINUTE } from "../../lib/time/dates";
import { getCachedOffset, listInstants, formatMoment } from "../../lib/time/moment";
import { formatOffset } from "../../lib/time/zones";
import { ImportError } from "../import-error";

/** A zone's name, or a fixed number of minutes east of UTC. */
export type Zone = string | number;

export const getZoneOffset = (zone: Zone, instant: number): number =>
  typeof zone === "number" ? zone : getCachedOffset(instant, zone);

/** Formats an offset in minutes like "+05:30". */
function offsetText(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return `${minutes < 0 ? "-" : "+"}${String(hours).padStart(2, "0")}:${String(rest).padStart(2, "0")}`;
}

export const zoneName = (zone: Zone): string => (typeof zone === "string" ? zone : formatOffset(zone));

/** ISO 8601 with the offset of `zone`, which means the same in every zone. */
export function appendOffset(instant: number, zone: Zone): string {
  const offset = getZoneOffset(zone, instant);
  return `${new Date(instant + offset * MINUTE).toISOString().slice(0, 19)}${offsetText(offset)}`;
}

/**
 * Formats an instant as local time in `zone`. It adds the offset only in the hour that comes twice when the clocks go
 * back.
 */
export function formatLocalMoment(instant: number, zone: string): string {
  const wall = instant + getZoneOffset(zone, instant) * MINUTE;
  return listInstants(wall, zone).length > 1 ? appendOffset(instant, zone) : formatMoment(instant, zone);
}

/** The instant at which the clocks of `zone` show `minutes` after the midnight that begins `date`. */
export function atClock(date: string, minutes: number, zone: Zone): number {
  const wall = Date.parse(date) + minutes * MINUTE;
  const instant = typeof zone === "number" ? wall - zone * MINUTE : listInstants(wall, zone)[0];
  if (instant !== undefined) return instant;
  throw new ImportError(`The clocks go forward on ${date} and skip this time.`, "Choose another.");
}
