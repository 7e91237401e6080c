import { DateTime, IANAZone } from "luxon";

const DATE = /^\d{4}-\d{2}-\d{2}$/;
const MOMENT =
  /^(\d{4}-\d{2}-\d{2})(?:\s+|T)(\d{1,2})(:\d{2}(?::\d{2}(?:\.\d+)?)?) *(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?$/;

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

export const isMoment = (text: string): boolean => readMoment(text, "UTC") !== undefined;

export const hasOffset = (text: string): boolean => MOMENT.exec(text)?.[4] !== undefined;

/** The date under which a session is listed. */
export function sessionDay(session: { start: string; day?: string }, zone: string): string | undefined {
  return session.day ?? readMoment(session.start, zone)?.toISODate();
}
