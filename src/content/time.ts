import { DAY, MINUTE } from "../lib/time/dates";
import { formatIsoDate, toInstant, isDate, formatMoment, parseMoment, readInstant } from "../lib/time/moment";
import { isKnownZone } from "../lib/time/zones";

export { isDate };

// Matches the zones that we refuse although Node accepts them: offsets such as "+06:00", which older browsers
// reject, and abbreviations such as "IST" and "BST", which differ between countries.
const AMBIGUOUS_ZONE = /^(?!UTC|GMT|[CEW]ET)[a-z]{3}$|^[^a-z]/i;

export const isTimeZone = (text: string): boolean => !AMBIGUOUS_ZONE.test(text) && isKnownZone(text);

export const isMoment = (text: string): boolean => parseMoment(text) !== undefined;

export const hasOffset = (text: string): boolean => parseMoment(text)?.offset !== undefined;

/** The date under which a session is listed. */
export function sessionDay(session: { start: string; day?: string }, zone: string): string | undefined {
  const start = readInstant(session.start, zone);
  return session.day ?? (start === undefined ? undefined : formatIsoDate(start, zone));
}

/** Anywhere on Earth is UTC−12: the last place where a day ends. */
const AOE_OFFSET = -12 * 60;

/** A day, a time, or either of them Anywhere on Earth. */
export interface Deadline {
  form: "day" | "time" | "aoe";
  /** The date and the time as they were typed. A day Anywhere on Earth has "23:59". */
  date: string;
  time?: string;
  /** The offset that a time was typed with, in minutes east of UTC. */
  offset?: number;
  /** The timestamp that it names. For a date without a time, this is the start of the day. */
  at: number;
  /** When it takes effect: `from` is for something that opens, and `until` for something that closes. */
  from: number;
  until: number;
}

export function readDeadline(text: string, zone: string): Deadline | undefined {
  const typed = text.replace(/ *\(?AoE\)?$/i, "");
  const isDay = isDate(typed);
  const moment = parseMoment(isDay ? `${typed} 00:00` : typed);
  const isAoe = typed !== text;
  if (!moment || (isAoe && moment.offset !== undefined)) return undefined;

  const offset = isAoe ? AOE_OFFSET : moment.offset;
  const [date = "", time] = formatMoment(moment.wall, "UTC").split(" ");
  const from = toInstant({ wall: moment.wall, offset }, zone);
  if (!isDay) return { form: isAoe ? "aoe" : "time", date, time, offset, at: from, from, until: from };
  const until = toInstant({ wall: moment.wall + DAY, offset }, zone);
  return isAoe
    ? { form: "aoe", date, time: "23:59", offset, at: until - MINUTE, from, until }
    : { form: "day", date, at: from, from, until };
}
