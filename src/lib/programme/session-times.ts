import type { DateFormats } from "../time/date-formats";
import { countDaysBetween, MINUTE } from "../time/dates";
import { getEnd, type Span } from "./sessions";
import { formatOffset, getOffset, getZoneCity } from "../time/zones";

export interface TimedSession extends Span {
  /** The date that it is listed under. */
  day: string;
  /**
   * The congress's UTC offset in minutes at the session's start and end, so that the built page needs no time zone
   * data.
   */
  offset: number;
  endOffset: number;
}

export interface ClockTime {
  /** "22:00" */
  time: string;
  /** "2030-08-29" */
  date: string;
  /** "29 Aug", where that is not the day that the session is listed under. */
  otherDate: string;
  /** The label of the time zone: "Lima", "UTC", or the congress's own heading. */
  name: string;
}

export interface SessionTimes {
  congress: ClockTime;
  /** Absent at an in-person edition, where nobody needs it. */
  utc?: ClockTime;
  /** The main time to show: the visitor's, or the congress's if the two are the same. */
  first: ClockTime;
  /** The smaller time below it: the congress's if `first` is the visitor's, and otherwise UTC. */
  second?: ClockTime;
  /** The start and end in the zone of `first`, as in "22:00–22:50". */
  range: string;
}

export type TimeFormatter = (session: TimedSession) => SessionTimes;

/** "Lima", or "UTC+3" for a zone that is only an offset. */
export const getZoneName = (zone: string, offset: number): string =>
  getZoneCity(zone) || formatOffset(offset);

/** Works out the times that a session is shown with. `zone` is the visitor's, once it is known. */
export function createTimeFormatter(
  zone: string | undefined,
  timeHeading: string,
  dates: DateFormats,
  withUtc = true,
): TimeFormatter {
  function computeTimes(session: TimedSession): SessionTimes {
    function readClock(offset: number, name: string, instant = session.start): ClockTime {
      const wall = new Date(instant + offset * MINUTE).toISOString();
      const date = wall.slice(0, 10);
      const otherDate = date === session.day ? "" : dates.shortDate(date);
      return { time: dates.digits(wall.slice(11, 16)), date, otherDate, name };
    }
    const congress = readClock(session.offset, timeHeading);
    const utc = withUtc ? readClock(0, "UTC") : undefined;
    const offset = zone ? getOffset(session.start, zone) : session.offset;
    const own = zone && offset !== session.offset && readClock(offset, getZoneName(zone, offset));
    const first = own || congress;
    const end = readClock(zone ? getOffset(getEnd(session), zone) : session.endOffset, "", getEnd(session));
    return { congress, utc, first, second: own ? congress : utc, range: `${first.time}–${end.time}` };
  }

  // Zone rules are slow to apply, and the sessions of a large programme share few times.
  const known = new Map<string, SessionTimes>();
  return (session) => {
    const key = [session.start, session.minutes, session.day].join();
    const times = known.get(key) ?? computeTimes(session);
    known.set(key, times);
    return times;
  };
}

/**
 * Formats a time with its zone, as in "22:00 Lima, 29 Aug". Pass `time` to show a range, and `date` to always show
 * the date.
 */
export const formatClockTime = (
  readClock: ClockTime,
  time = readClock.time,
  date = readClock.otherDate,
): string => `${time} ${readClock.name}${date && `, ${date}`}`.trim();

/**
 * Returns a suffix such as " (−1 day, 29 Aug)" if a time falls on another date than the `day` that it is listed
 * under.
 */
export const formatDayShift = ({ date, otherDate }: ClockTime, day: string, dates: DateFormats): string =>
  otherDate && ` (${dates.dayShift(countDaysBetween(day, date))}, ${otherDate})`;
