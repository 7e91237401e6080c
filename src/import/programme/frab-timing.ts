import { MAX_SESSION_MINUTES, type Session } from "../../content/model";
import { quote } from "../../content/wording";
import { MINUTE } from "../../lib/time/dates";
import { formatIsoDate, isDate, formatMoment, readInstant } from "../../lib/time/moment";
import { ImportError } from "../import-error";
import { shiftedDate } from "../values/date";
import { readDuration } from "../values/duration";
import { momentText } from "../values/moment";
import type { FrabDay, FrabTalk } from "./frab-file";

export function dateOfDay({ date, day_start }: FrabDay): string | undefined {
  return [date, day_start].map((text) => text?.slice(0, 10) ?? "").find(isDate);
}

function readStart({ date = "", start = "", day }: FrabTalk, zone: string): number {
  const whole = readInstant(date, zone) ?? readInstant(start, zone);
  if (whole !== undefined) return whole;
  const onDate = date || (dateOfDay(day) ?? "");
  const instant = readInstant(`${onDate} ${start}`, zone);
  if (instant === undefined)
    throw new ImportError(
      `Its start (${quote(`${date} ${start}`.trim())}) cannot be read.`,
      'Correct "date" in the export.',
    );
  // A day of an export runs on past midnight.
  const dayStart = readInstant(day.day_start ?? "", zone);
  const time = formatMoment(instant, zone).slice(11);
  const isNight =
    date === "" && time < "06:00" && (dayStart === undefined ? time < "04:00" : instant < dayStart);
  return (isNight && readInstant(`${shiftedDate(onDate, 1)} ${start}`, zone)) || instant;
}

function readMinutes({ duration, end = "" }: FrabTalk, start: number, zone: string): number {
  // pretalx writes a long session as days:hours:minutes.
  const [, days = "0", hours, minutes] =
    /^(?:([1-7]):(?=[01]\d|2[0-3]))?(\d+):([0-5]\d)$/.exec(duration ?? "") ?? [];
  if (duration !== undefined && hours === undefined) return readDuration(duration);
  const onClock = [0, 1].map(
    (later) => readInstant(`${shiftedDate(formatIsoDate(start, zone), later)} ${end}`, zone) ?? NaN,
  );
  const until = readInstant(end, zone) ?? onClock.find((instant) => instant >= start) ?? start;
  const length =
    hours === undefined
      ? Math.round((until - start) / MINUTE)
      : (Number(days) * 24 + Number(hours)) * 60 + Number(minutes);
  if (length >= 1 && length <= MAX_SESSION_MINUTES) return length;
  throw new ImportError("It has no usable length.", 'Give it one in the export, like "duration": "00:45".');
}

export function readTiming(talk: FrabTalk, zone: string): Pick<Session, "start" | "minutes" | "day"> {
  const start = readStart(talk, zone);
  const listedUnder = dateOfDay(talk.day);
  const day = listedUnder === shiftedDate(formatIsoDate(start, zone), -1) ? listedUnder : undefined;
  return { start: momentText(start, zone), minutes: readMinutes(talk, start, zone), day };
}
