import { DateTime, IANAZone } from "luxon";

const DATE = /^\d{4}-\d{2}-\d{2}$/;
const MOMENT =
  /^(\d{4}-\d{2}-\d{2})(?:\s+|T)(\d{1,2})(:\d{2}(?::\d{2}(?:\.\d{1,9})?)?) *(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?$/;

export const isDate = (text: string): boolean => DATE.test(text) && DateTime.fromISO(text).isValid;

// Newer engines take "+06:00" as a zone and older browsers do not, so a zone must be a name. Node also takes
// "IST" and "BST", each of which means different things in different countries.
const AMBIGUOUS_ZONE = /^(?!UTC|GMT|[CEW]ET)[a-z]{3}$|^[^a-z]/i;

export const isTimeZone = (text: string): boolean => !AMBIGUOUS_ZONE.test(text) && IANAZone.isValidZone(text);

/** Reads "2030-08-30 10:00" in `zone`, or ISO 8601 with an offset; the result is in `zone`. */
export function readMoment(text: string, zone: string): DateTime<true> | undefined {
  const [, date, hour, rest, offset = ""] = MOMENT.exec(text) ?? [];
  if (hour === undefined) return undefined;
  const moment = DateTime.fromISO(`${date}T${hour.padStart(2, "0")}${rest}${offset}`, { zone });
  return moment.isValid ? moment : undefined;
}

/** A moment's milliseconds, taking one without an offset as UTC. Many times quicker than `readMoment`. */
export function readAsUtc(text: string): number | undefined {
  const [, date = "", hour, rest, offset = "Z"] = MOMENT.exec(text) ?? [];
  // `Date` would take the 30th of February for a day in March.
  if (hour === undefined || new Date(date).getUTCDate() !== Number(date.slice(8))) return undefined;
  const fullOffset = offset.replace(
    /^(.\d\d):?(\d\d)?$/,
    (_, hours: string, minutes = "00") => `${hours}:${minutes}`,
  );
  const instant = Date.parse(`${date}T${hour.padStart(2, "0")}${rest}${fullOffset}`);
  return Number.isNaN(instant) ? undefined : instant;
}

export const isMoment = (text: string): boolean => readAsUtc(text) !== undefined;

export const hasOffset = (text: string): boolean => MOMENT.exec(text)?.[4] !== undefined;

/** The date under which a session is listed. */
export function sessionDay(session: { start: string; day?: string }, zone: string): string | undefined {
  return session.day ?? readMoment(session.start, zone)?.toISODate();
}
