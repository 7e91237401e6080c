import { unlessRefused } from "../import-error";
import { type Clock, notATime, readClock, startBefore } from "./clock";
import { looksLikeDate } from "./date";
import { decodeEntities, stripStyling } from "./html";
import { plainTyping } from "./text";

/** All that a cell under "Time" may hold. The date and the zone are as typed. */
export interface TimeCell {
  date?: string;
  start: Clock;
  end?: Clock;
  endDate?: string;
  zone?: string;
}

const LONGEST_CELL = 200;
const HALF = String.raw`(?: ?(?:[ap]\.? ?m\b\.?|(?:[ap]|hrs?|h|uhr|noon)\b))?`;
const CLOCK = String.raw`(0[.,]\d{3,}|\d{1,2}(?:(?: ?[:.h] ?)?\d\d(?::\d\d(?:\.\d+)?)?)?${HALF}|noon|midday|midnight)`;
const UNTIL = String.raw` ?(?:-+>?|~|\b(?:to|until|till|bis|a)\b) ?`;
const TIMES = new RegExp(String.raw`^${CLOCK}(?:${UNTIL}${CLOCK})?,? ?([a-z(\[+].*)?$`);
/** "16:30 -" and "19:00 till late" have a start and no end. */
const OPEN_END = new RegExp(
  String.raw`(?<=\d|[ap]\.?m\.?|h)${UNTIL}(?:\?+|\.{3}|late|(?:open[ -])?end|open|close|tb[acd])?$`,
);
const TWO_MOMENTS = /^(.+\d:\d\d.*?) (?:-+|to|until) (.+ \d\d?:\d\d.*)$/;
const CLEAR_CLOCK = /^(?:\d\d?(?:[:.h]\d\d|h\b| ?[ap]\.?m)|noon|midnight)/;

/** "10:00-11:00" is a span, but after a "T", after seconds or without its colon it is an offset. */
function splitOffset(typed: string): [local: string, offset?: string] {
  const [, local = typed, hour = "", seconds, offset = ""] =
    /^(.*?(\d\d?):\d\d(:\d\d(?:\.\d+)?)?) ?(-(?:0\d|1[0-2])(?::?[03]0)?)$/.exec(typed) ?? [];
  const isDated = /^\d{4}-\d\d-\d\d/.test(local);
  const isOffset =
    /\dt\d/.test(local) ||
    (seconds !== undefined && isDated) ||
    /^-\d{4}$/.test(offset) ||
    (isDated && Number(offset.slice(1, 3)) < Number(hour));
  return offset && isOffset ? [local, offset] : [typed];
}

function readTimes(text: string): TimeCell | undefined {
  // In "10:00 CET - 11:00 CET" the last word says it all.
  const once = text.replace(/ (?![ap]m)([a-z]{2,5})(?= ?-.* \1$)/, "");
  const [, from, to, rest] = TIMES.exec(once.replace(OPEN_END, "")) ?? [];
  if (from === undefined) return undefined;
  return unlessRefused(() => {
    const end = to === undefined ? undefined : readClock(to);
    const zone = rest?.replace(/\(\d+ ?(?:min\w*|'|h\w*)\.?\)|^on$|onwards?|sharp/, "").trim() || undefined;
    return { start: startBefore(readClock(from), end), end, zone };
  });
}

function readDated(typed: string): TimeCell | undefined {
  // "9.00 - 9.20" starts with a time, though "9.00" has the form of a date too.
  if (new RegExp(String.raw`^\d\d?\.\d\d(?: noon|${UNTIL})`).test(typed)) return undefined;
  for (const { index } of typed.matchAll(/(?<= |\dt|,)\S/g)) {
    const date = typed.slice(0, index).replace(/(?<=\d)t$|,? ?(?:\bat|@|-|\|)? ?$/, "");
    const times = CLEAR_CLOCK.test(typed.slice(index)) ? readTimes(typed.slice(index)) : undefined;
    if (!times || !looksLikeDate(date)) continue;
    // A time alone is kept on a spreadsheet's day zero, which some programs then write out.
    return /1899|190[04]/.test(date) ? times : { ...times, date };
  }
  return undefined;
}

/** Reads "10:00", "2-3.30 pm CET", "30 Aug 14:30" or ISO 8601. */
export function readTimeCell(text: string): TimeCell {
  const [typed, offset] = splitOffset(plainTyping(decodeEntities(stripStyling(text.slice(0, LONGEST_CELL)))));
  const [, first, second] = TWO_MOMENTS.exec(typed) ?? [];
  const [from, to] = [first, second].map((part) => (part ? readDated(part) : undefined));
  if (from && to) return { ...from, end: to.start, endDate: to.date, zone: from.zone ?? to.zone };
  const cell =
    readDated(typed) ?? (looksLikeDate(typed) && /[a-z]{3}/.test(typed) ? undefined : readTimes(typed));
  if (!cell) throw notATime(text);
  return offset ? { ...cell, zone: offset } : cell;
}

/** Whether a text can only be a time of day. A bare number, or one before a word, could be anything. */
export function looksLikeTime(text: string): boolean {
  if (text.length > LONGEST_CELL || !/\d ?(?:[:.h]\d\d|[ap]\.?m\b)|^0[.,]\d{3}/i.test(text)) return false;
  return unlessRefused(() => readTimeCell(text)) !== undefined;
}
