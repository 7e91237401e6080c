import { DateTime } from "luxon";
import type { Session } from "../../content/model";
import { quote } from "../../content/wording";
import { RowError } from "../import-error";
import { type Clock, endAfter, MINUTES_A_DAY, readClockSpan } from "../values/clock";
import { plainTyping, readDate, shiftedDate } from "../values/date";
import { readDuration } from "../values/duration";
import { momentText } from "../values/moment";
import type { Cells } from "./cells";

export interface Calendar {
  zone: string;
  days: readonly string[];
  /** The zone in which the sheet's times are typed. */
  sheetZone: string;
  /** What the edition calls its zone, which people type after a time. */
  zoneLabel?: string;
}

/** Until this hour, the night belongs to the day before. */
const DAWN = 6;
const LONGEST_USUAL_MINUTES = 12 * 60;

const OFFSET =
  /(?<=\d)(?: ?z|\+\d\d(?::?\d\d)?)$|(?<=t[\d:.]+)-\d\d:?\d\d$|[ (]+(?:utc|gmt) ?([+-]\d\d?(?::?\d\d)?)?\)?$/;
const DATE_THEN_TIME =
  /^(.*?(?:\d[/-]\d+[/-]\d+|\d\.\d+\.\d+|\d\/\d+|[a-z]{3}\.?(?:[ -]\d+(?:st|nd|rd|th)?)?(?:,?[ -]\d{4})?))(?:t|,? (?:at |- )?)(\d\d?(?:[:.h]\d\d| ?[ap]\.?m).*)$/;

/** The zone of a header or a time that ends in "UTC", "GMT+6" or "+06:00". */
export function offsetZone(offset: string): string {
  const [, sign = "+", hours = "0", minutes = "00"] = /([+-])(\d\d?):?(\d\d)?/.exec(offset) ?? [];
  return `UTC${sign}${Number(hours)}:${minutes}`;
}

interface TypedTime {
  date?: string;
  start: Clock;
  end?: Clock;
  zone?: string;
}

function readTime(text: string, { zoneLabel = "" }: Calendar): TypedTime {
  const label = ` ${plainTyping(zoneLabel)}`;
  const plain = plainTyping(text)
    .slice(0, 200)
    .replace(/ \((\w+)\)$/, " $1");
  const typed = plain.endsWith(label) ? plain.slice(0, -label.length) : plain;
  const offset = OFFSET.exec(typed);
  const local = typed.slice(0, offset?.index);
  const [, date, time = local] = /^\d\d?[:.]\d\d\b(?![./]\d)/.test(local)
    ? []
    : (DATE_THEN_TIME.exec(local) ?? []);
  try {
    // A time alone is kept on a spreadsheet's day zero, which some programs then write out.
    return {
      ...readClockSpan(time),
      date: /1899|190[04]/.test(date ?? "") ? undefined : date,
      zone: offset ? offsetZone(offset[0]) : undefined,
    };
  } catch {
    throw new RowError(`${quote(text)} is not a time of day. Type it like 14:30 or 2:30 pm.`);
  }
}

function readDay(cells: Cells, typedDate: string | undefined, { days }: Calendar): string | undefined {
  const neighbours = days.flatMap((day) => [shiftedDate(day, 1), shiftedDate(day, -1)]);
  const read = (text: string): string => readDate(text.replace(/(?:T| )\d\d?:\d\d.*$/, ""), days, neighbours);
  const withTime = typedDate === undefined ? undefined : cells.optional("start", () => read(typedDate));
  if (!cells.has("date") && typedDate !== undefined) return withTime;
  if (!cells.has("date") && days.length === 1) return days[0];
  if (!cells.has("date"))
    return cells.fault(`it has no date. Give one under ${quote(cells.header("date"))}, like ${days[0]}.`);
  const date = cells.optional("date", read);
  return date && withTime && date !== withTime
    ? cells.fault(`it has two dates, ${date} and ${withTime}. Keep one.`)
    : date;
}

function atClock(date: string, minutes: number, zone: string): DateTime {
  const wall = DateTime.fromISO(date, { zone: "UTC" }).plus({ minutes });
  return DateTime.fromObject(wall.toObject(), { zone });
}

export function readTiming(
  cells: Cells,
  calendar: Calendar,
): Partial<Pick<Session, "start" | "day" | "minutes">> {
  const time = cells.required("start", (text) => readTime(text, calendar));
  const date = time || cells.has("date") ? readDay(cells, time?.date, calendar) : undefined;
  const end = cells.optional("end", (text) => readTime(text, calendar).start) ?? time?.end;
  const unit = /\b(?:hours?|hrs?|h)\b(?!:)/i.test(cells.header("minutes")) ? "hours" : "minutes";
  const duration = cells.optional("minutes", (text) => readDuration(text, unit));
  if (time && !time.end && !cells.has("minutes") && !cells.has("end")) {
    cells.fault('it has no length. Give one under "Duration", like 45 min, or an "End" time.');
  }
  if (!time || !date) return {};

  const zone = time.zone ?? calendar.sheetZone;
  const typed = atClock(date, time.start.minutes, zone);
  if (typed.hour * 60 + typed.minute !== time.start.minutes % MINUTES_A_DAY) {
    cells.fault(`the clocks go forward on ${date} and skip this time. Choose another.`);
  }
  const span = end && atClock(date, endAfter(time.start.minutes, end), zone).diff(typed).as("minutes");
  if (span !== undefined && duration !== undefined && span !== duration) {
    cells.fault(`it lasts ${duration} minutes by its duration and ${span} by its end. Correct one.`);
  } else if (span !== undefined && duration === undefined && (span < 1 || span > LONGEST_USUAL_MINUTES)) {
    cells.fault("its end is not after its start, or is over 12 hours later. Correct it, or give a duration.");
  }
  const minutes = duration ?? span;
  if (minutes !== undefined && (minutes < 4 || minutes > LONGEST_USUAL_MINUTES))
    cells.note(`its length is read as ${minutes} min.`);
  if (time.start.vague && typed.hour <= DAWN)
    cells.note(`its start is read as ${typed.toFormat("h:mm")} in the morning. Otherwise add "pm".`);

  const local = typed.setZone(calendar.zone);
  const startDate = local.toISODate() ?? date;
  const start = momentText(local, calendar.zone);
  if (calendar.days.includes(startDate)) return { start, minutes };
  const day = shiftedDate(startDate, -1);
  if (local.hour < DAWN && calendar.days.includes(day)) return { start, day, minutes };
  cells.fault(
    `${startDate} is not one of the edition's days (${calendar.days.join(", ")}). Correct it, or add the day to "days" in event.json.`,
  );
  return {};
}
