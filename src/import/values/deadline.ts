import { quote } from "../../content/wording";
import { ImportError, tryToRead } from "../import-error";
import { MINUTES_A_DAY, readTimeCell, type TimeCell } from "./time";
import {
  type DateOrder,
  listDateReadings,
  looksLikeDate,
  namesAWeekday,
  notADate,
  unclearDate,
} from "./date";
import { decodeEntities, stripStyling } from "./markup";
import { atClock, formatLocalMoment, appendOffset } from "./moment";
import { toPlainAscii } from "./text";
import { ANYWHERE_ON_EARTH, readZone, type ZoneContext, listZoneReadings } from "./zone";

export interface DeadlineContext extends ZoneContext {
  /** The year of a date that has none. */
  year: number;
  dateOrder?: DateOrder;
}

/** What a deadline gets from outside its own cell: a time from another column, and the zone of the row or the sheet. */
export interface Beside {
  time?: TimeCell;
  zone?: string;
}

const REMARK =
  /[([]?\b(?:extended|updated|new|firm|final|hard|strict|tentative|closed|passed|deadline)\b!?[)\]]?|\*/g;
const LEAD = /^(?:by|until|till|before|up to|through|on or before|due)\b:? /;
const SPAN =
  / (?:-+|to|until|through) |(?<=(?:^| )\d\d?)(?:st|nd|rd|th)? ?(?:-+|&|and) ?(?=\d\d?(?:st|nd|rd|th)?(?: [a-z]|,? \d{4}|$))/;

const withoutWeekdays = (text: string): string =>
  text.replace(/\b([a-z]+)\b\.?(?: ?- ?(?=[a-z]))?,? ?/g, (whole, word: string) =>
    namesAWeekday(word) ? "" : whole,
  );

function split(text: string): Beside & { date: string } {
  const timed = tryToRead(() => readTimeCell(text.replace(/\((\d[^()]*)\)?/, "$1")));
  if (timed?.date) return { date: timed.date, time: timed, zone: timed.zone };
  const [, clock, day] = /^(\d\d?[:.]\d\d.*?)(?: on |, )(.+)$/.exec(text) ?? [];
  if (day && looksLikeDate(day)) return split(`${day} ${clock}`);
  for (const { index } of text.matchAll(/,? ?\(|,? /g)) {
    const [date, zone] = [text.slice(0, index), text.slice(index)];
    if (looksLikeDate(date) && !looksLikeDate(text) && listZoneReadings(zone).length > 0)
      return { date, zone };
  }
  return { date: text };
}

function readOne(text: string, beside: Beside, context: DeadlineContext): string {
  const { date: typed, time = beside.time, zone: typedZone = time?.zone ?? beside.zone } = split(text);
  const dates = listDateReadings(typed, [context.year], context.dateOrder);
  const [date, other] = dates;
  if (date === undefined) throw notADate(text, `${context.year}-06-15, or 15 June ${context.year} AoE`);
  if (other !== undefined) throw unclearDate(text, dates);
  const zone = typedZone ? readZone(typedZone, date, context) : (context.asked ?? context.zone);
  const minutes = time?.start.minutes;
  const isEndOfDay = minutes === undefined || minutes >= MINUTES_A_DAY - 1;
  if (zone === ANYWHERE_ON_EARTH && isEndOfDay) return `${date} AoE`;
  if (minutes === undefined) return date;
  const moment = atClock(date, minutes, zone);
  return zone === context.zone ? formatLocalMoment(moment, context.zone) : appendOffset(moment, zone);
}

/** Splits a span like "30-31 August" into two full dates, copying the month and year to the end that lacks them. */
function endsOfSpan(text: string): [from: string, to: string] | undefined {
  const [from, to, more] = withoutWeekdays(text).split(SPAN);
  if (!from || !to || more !== undefined || /^[\d-]+$/.test(text)) return undefined;
  const month = (part: string): string | undefined => /\b[a-z]{3,}/.exec(part)?.[0];
  const year = /\d{4}/.exec(to)?.[0];
  const wholeFrom = /^\d\d?$/.test(from) ? `${from} ${month(to) ?? ""}` : from;
  const wholeTo =
    !month(to) && /^\d\d?(?:[a-z]{2})?(?:,? \d{4})?$/.test(to) ? `${month(from) ?? ""} ${to}` : to;
  return [year && !/\d{4}|\d\D\d+\D\d/.test(wholeFrom) ? `${wholeFrom} ${year}` : wholeFrom, wholeTo];
}

/**
 * Splits "~~1 June~~ 15 June" into the old and the current date. If the only date is struck through, it has passed and
 * is still the current one.
 */
export function splitOldAndNew(text: string): [old: string | undefined, current: string] {
  const struck = /(?:~~|<(?:s|del|strike)>)(.+?)(?:~~|<\/(?:s|del|strike)>)/g;
  const old = [...text.matchAll(struck)].map(([, date = ""]) => date);
  const rest = text.replace(struck, "");
  const current = /\d/.test(rest) ? rest : (old.pop() ?? rest);
  return [old.at(-1), current];
}

/** Reads a cell of an important date into the forms of dates.json. */
export function readDeadlineCell(
  text: string,
  beside: Beside,
  context: DeadlineContext,
): { date: string; until?: string; was?: string } {
  const [old, current] = splitOldAndNew(text.slice(0, 300));
  const tidy = (part: string): string =>
    toPlainAscii(toPlainAscii(decodeEntities(stripStyling(part))).replace(REMARK, "")).replace(LEAD, "");
  const typed = tidy(current).replace(/^[-> ]+|[-,. ]+$/g, "");
  const span = endsOfSpan(typed);
  const ends = span?.every((end) => /\d/.test(end) && looksLikeDate(split(end).date)) ? span : undefined;
  const was =
    old === undefined
      ? undefined
      : readOne(tidy(old), { ...beside, zone: split(typed).zone ?? beside.zone }, context);
  if (!ends) return { date: readOne(typed, beside, context), was };
  const [date, until] = ends.map((end) => readOne(end, { zone: beside.zone }, context)) as [string, string];
  if (until < date)
    throw new ImportError(`${quote(text)} ends before it begins.`, "Type both dates in full.");
  return { date, until, was };
}

/**
 * Detects whether the day or the month comes first in a column, from a date like 25/06 that can be read in only one
 * way.
 */
export function detectDateOrder(texts: readonly string[]): DateOrder {
  const pairs = texts.map((text) => /^\D*(\d\d?)[./-](\d\d?)[./-]\d/.exec(text)?.slice(1).map(Number) ?? []);
  const [dayFirst, monthFirst] = [0, 1].map((at) => pairs.some((pair) => (pair[at] ?? 0) > 12));
  return dayFirst === monthFirst ? undefined : dayFirst ? "dmy" : "mdy";
}
