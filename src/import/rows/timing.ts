import { memoise } from "../../lib/util/memoise";
import { MINUTE } from "../../lib/time/dates";
import {
  createChoiceError,
  createYesNoDoubt,
  Doubt,
  ImportError,
  type Reading,
  tryToRead,
} from "../import-error";
import type { Job } from "../job";
import type { Cell, Table } from "../sheet/types";
import {
  type Clock,
  DAWN,
  endAfter,
  inTheAfternoon,
  MINUTES_A_DAY,
  NOON,
  readDuration,
  readTimeCell,
  startBefore,
  type TimeCell,
} from "../values/time";
import { addDays, checkWeekday, notADay, readDate } from "../values/date";
import { atClock, formatLocalMoment, type Zone } from "../values/moment";
import { listZoneReadings, readZone, type ZoneContext } from "../values/zone";
import type { Cells } from "./cells";
import { isDeadOfNight } from "../../content/checks/implausible";
import { formatMoment } from "../../lib/time/moment";
import { quote } from "../../content/wording";
import { toPlainAscii } from "../values/text";

const TIME_WORDS =
  /\b(?:start\w*|begin\w*|end\w*|finish\w*|from|to|until|times?|timings?|timeslot|slots?|date\w*|deadlines?|when|scheduled?|hours?)\b/g;
const NO_ZONE = new RegExp(
  String.raw`\b(?:at|of|and|the|in|session|talk|presentation|event|proposal|paper|oral|poster|spotlight|demo|workshop|programme|program|approx\w*|tentative|estimated|planned|actual|new(?! york| zealand)|final|exact|revised|optional|required|duration|range|format|day|set|iso|(?:12|24)[ -]?h\w*|h?h[:.]mm(?::ss)?|[ap]m|[dmy]+(?:[/.-][dmy]+)+)\b|e\.g\..*`,
  "g",
);

/** Returns the words of a header that may name a zone, such as "utc-5" in "Time (UTC−5)" or "bd" in "BD Time". */
const findZoneWords = memoise((header: string): string | undefined => {
  const typed = toPlainAscii(header.slice(0, 200).replace(/([a-z])([A-Z])(?<!AoE)/g, "$1 $2")).replaceAll(
    "_",
    " ",
  );
  const rest = typed.replace(TIME_WORDS, " ");
  // If the header has no English word for time, only the part in brackets is searched for a zone.
  const said =
    rest === typed && listZoneReadings(typed).length === 0
      ? (/[([](.*)[)\]]|\b(?:utc|gmt)\b.*/.exec(typed)?.[0] ?? "")
      : rest;
  const words = said
    .replace(NO_ZONE, " ")
    .replace(/[()[\]*]|(?<!\w)[/&:](?!\w)/g, " ")
    .replace(/ +/g, " ")
    .trim();
  return /[a-z]|[+-] ?\d/.test(words) ? words : undefined;
});

export function getZoneContext({ edition, askedZone }: Job): ZoneContext {
  const { timeZone = "UTC", timeZoneLabel, timeZoneName } = edition.read("event").value;
  return {
    zone: timeZone,
    names: [timeZoneLabel, timeZoneName].flatMap((name) => name ?? []),
    asked: askedZone,
  };
}

/** The zone that a column's header names, unless `--time-zone` overrules it. */
export function readHeaderZone({ header }: Cell, context: ZoneContext): string | undefined {
  const words = context.asked === undefined ? findZoneWords(header) : undefined;
  if (words === undefined || listZoneReadings(words).length > 0) return words;
  try {
    readZone(words, "2000-01-01", context);
    return words;
  } catch {
    throw new ImportError(
      `The header ${quote(header)} seems to name a time zone that cannot be read.`,
      "Say which zone its times are in.",
      { timeZone: context.zone },
    );
  }
}

/** The zone in the header of a deadline, whose other words may be anything: "Extended deadline (AoE)". */
export const readDeadlineZone = (header: string, context: ZoneContext): string | undefined =>
  context.asked === undefined
    ? (/\b(?:UTC|GMT|AoE|anywhere on earth)\b[^)\]]*/i.exec(header)?.[0] ??
      header.match(/(?<=\()[^()]+(?=\))/g)?.find((aside) => listZoneReadings(aside).length > 0))
    : undefined;

/**
 * Finds the zone for a time whose cell names none. It tries the row's zone column, then the header, then a line like
 * "All times are in CET".
 */
export const findZoneNearby = (
  cells: Cells,
  ofHeader: () => string | undefined,
  context: ZoneContext,
): string | undefined =>
  cells.all("timeZone")[0]?.text ?? ofHeader() ?? (context.asked === undefined ? cells.row.zone : undefined);

export interface RowDay {
  date: string;
  /** A cell under "Date" may hold the time as well, and with it the zone. */
  zone?: string;
  /** The date comes from a heading or from words like "Day 1", so times after midnight still belong to it. */
  isInherited?: boolean;
}

const HAS_DATE = /\d\D+\d|[a-z]{3} \d\d|\d [a-z]{3}|\d{5}/i;

export function noteWeekday(cells: Cells, doubts: readonly (string | undefined)[]): void {
  const doubt = doubts.find(Boolean);
  if (doubt) cells.note(doubt, "Correct the weekday or the date.");
}

function readDay(
  cells: Cells,
  time: TimeCell,
  days: readonly string[],
  parseDate: (text: string) => string,
): RowDay {
  const own = time.date === undefined ? undefined : parseDate(time.date);
  const [cell] = cells.all("date");
  const [first = ""] = days;
  if (own && (!cell || cell.isInherited)) return { date: own };
  if (!cell && days.length === 1) return { date: first, isInherited: true };
  if (!cell) {
    const readings = days.map((date) => [date, date, { set: { date } }] as const);
    throw createChoiceError("day", "", "On which day are the rows that have no date?", readings);
  }
  const whole = /\d:\d\d/.test(cell.text) ? tryToRead(() => readTimeCell(cell.text)) : undefined;
  const date = parseDate(whole?.date ?? cell.text);
  if (own && own !== date) throw new ImportError(`It has two dates, ${date} and ${own}.`, "Keep one.");
  const zone = whole?.start.minutes === time.start.minutes ? whole.zone : undefined;
  return { date, zone, isInherited: cell.isInherited || !HAS_DATE.test(cell.text) };
}

/**
 * Returns the previous day if a session after midnight should be listed under it. `evening` is the day under which the
 * sheet has it.
 */
function findListingDay(
  start: number,
  zone: string,
  days: readonly string[],
  evening?: string,
): string | undefined {
  const [date = "", time = ""] = formatMoment(start, zone).split(" ");
  const before = addDays(date, -1);
  if (time < "06:00" && days.includes(before) && (!days.includes(date) || before === evening)) return before;
  if (days.includes(date)) return undefined;
  throw notADay(`Its date in ${zone}, ${date},`, days);
}

/**
 * Decides whether a start like "2:30" is before or after noon, and returns a doubt if that is unclear. `previous` is
 * the start of the row above in the same room. `isFullClock` says that the sheet uses 24-hour times.
 */
function decideHalfOfDay(
  start: Clock,
  previous: number | undefined,
  isFullClock: boolean,
): Clock | Doubt<Clock> {
  const { minutes, half, vague } = start;
  const isEarly = minutes >= 60 && minutes < (vague ? 7 * 60 : DAWN);
  const isNight = previous !== undefined && (previous >= 20 * 60 || previous < DAWN) && !half;
  const step = minutes + NOON - (previous ?? -Infinity);
  const follows = !half && step >= 0 && step < (isEarly ? 6 : 4) * 60 && minutes < (previous ?? 0);
  const isDoubtful = vague
    ? isEarly || (follows && !isFullClock)
    : isDeadOfNight(minutes) || (isEarly && follows);
  if (isNight || !isDoubtful) return start;
  const readings: Reading<Clock>[] = [
    ["am", "Before noon", start],
    ["pm", "After noon", inTheAfternoon(start)],
  ];
  const isAfternoon = follows ? vague || !isFullClock : vague && !isFullClock;
  const text = isAfternoon
    ? "Are these times before or after noon?"
    : "Do these sessions start in the night, or after noon?";
  return new Doubt(isAfternoon ? "clock" : "night", "", text, isAfternoon ? readings.reverse() : readings);
}

export interface Timing {
  instant: number;
  /** The date under which the sheet has it, and the zone that it is typed in. */
  date: string;
  zone: Zone;
  start: string;
  day?: string;
  minutes?: number;
}

const LONGEST_USUAL_MINUTES = 12 * 60;

export function readMinutes(text: string, { header }: Cell): number {
  return readDuration(text, /\b(?:hours?|hrs?|h)\b(?!:)/i.test(header) ? "hours" : "minutes");
}

/** Reads when a row starts and, if it says so, how long it lasts. It is given the rows in the sheet's order. */
export function createTimingReader(
  table: Table,
  days: readonly string[],
  job: Job,
): (cells: Cells) => Timing | undefined {
  const context = getZoneContext(job);
  const readTime = memoise(readTimeCell);
  const parseDate = memoise((text: string) => readDate(text, days, job.options.dateOrder));
  const zonesOn = memoise((date: string) => memoise((text: string) => readZone(text, date, context)));
  const doubtsOn = memoise((date: string) => memoise((text: string) => checkWeekday(text, date)));
  const typed = table.rows.flatMap(({ cells }) =>
    [...(cells.start ?? []), ...(cells.end ?? [])].flatMap(
      ({ text }) => tryToRead(() => readTime(text)) ?? [],
    ),
  );
  const clocks = typed.flatMap(({ start, end }) => (end ? [start, end] : start));
  const isFullClock =
    clocks.every(({ half }) => !half) && clocks.some(({ minutes }) => minutes >= NOON + 60 || minutes < 60);
  const previousOn = new Map<string, number>();

  function readSpan(
    cells: Cells,
    time: TimeCell,
    from: { date: string; minutes: number; zone: Zone; isMoved: boolean },
  ): number | undefined {
    const [cell] = cells.all("end");
    const own = cell && readTime(cell.text);
    const end = own?.start ?? time.end;
    if (!end) return undefined;
    const named =
      own?.zone ?? (cell && !time.zone && !cells.has("timeZone") ? readHeaderZone(cell, context) : undefined);
    const zone = named ? zonesOn(from.date)(named) : from.zone;
    const typedDate = own?.date ?? time.endDate ?? cells.all("endDate")[0]?.text;
    const isLater = typedDate !== undefined && parseDate(typedDate) !== from.date;
    const until = isLater
      ? atClock(parseDate(typedDate), end.minutes, zone)
      : atClock(
          from.date,
          zone === from.zone
            ? endAfter(from.minutes, from.isMoved ? { ...end, vague: true } : end)
            : end.minutes,
          zone,
        );
    const span = (until - atClock(from.date, from.minutes, from.zone)) / MINUTE;
    const duration = cells.typed("minutes").length > 0;
    if (duration || (span >= 1 && (span <= LONGEST_USUAL_MINUTES || typedDate !== undefined))) return span;
    throw new ImportError(
      "Its end is not after its start, or is over 12 hours later.",
      "Correct it, or give a duration.",
    );
  }

  function read(cells: Cells, cell: Cell, time: TimeCell): Timing {
    const { date, zone: zoneOfDate, isInherited } = readDay(cells, time, days, parseDate);
    const texts = [
      time.date,
      ...["date", "weekday"]
        .map((field) => cells.all(field)[0])
        .map((day) => (day?.isInherited && time.date ? undefined : day?.text)),
    ];
    noteWeekday(
      cells,
      texts.map((text) => text && doubtsOn(date)(text)),
    );
    const named =
      time.zone ??
      zoneOfDate ??
      findZoneNearby(
        cells,
        () =>
          readHeaderZone(cell, context) ?? readDeadlineZone(table.headers.get("date")?.[0] ?? "", context),
        context,
      );
    const zone = named === undefined ? (context.asked ?? context.zone) : zonesOn(date)(named);
    const [end] = cells.all("end").map(({ text }) => tryToRead(() => readTime(text).start));
    const typedStart = startBefore(time.start, end);
    const lane = `${date} ${cells.typed("room")[0]?.text}`;
    const previous = previousOn.get(lane) ?? (typedStart.minutes < 7 * 60 ? previousOn.get(date) : undefined);
    // A time like 03:00 is not suspicious if it is given in another zone, since it may be daytime in the edition's.
    const isPlain = zone === (context.asked ?? context.zone) || typedStart.vague;
    const clock =
      (isPlain && cells.settle(decideHalfOfDay(typedStart, previous, isFullClock), cell.text)) || typedStart;
    // If "00:30" follows "23:00" under one day's heading, it is on the next calendar day.
    const isPastMidnight = isInherited && clock.minutes < DAWN && (previousOn.get(date) ?? 0) >= 18 * 60;
    const from = clock.minutes + (isPastMidnight ? MINUTES_A_DAY : 0);
    previousOn.set(date, from).set(lane, from);

    const instant = atClock(date, from, zone);
    const span = readSpan(cells, time, { date, minutes: from, zone, isMoved: clock !== typedStart });
    const duration = cells.typed("minutes").length > 0 ? cells.read("minutes", readMinutes) : undefined;
    const isAtOdds = span !== undefined && duration !== undefined && span !== duration;
    const question = "These rows have a duration that does not fit their end. Which counts?";
    const doubt = createYesNoDoubt(
      "span",
      "",
      question,
      ["end", "The end"],
      ["duration", "The duration"],
      span !== undefined && span > 0,
    );
    const isByEnd =
      isAtOdds && cells.settle(doubt, `${duration} minutes by its duration, ${span} by its end`);
    const minutes = isByEnd ? span : (duration ?? span);
    if (minutes !== undefined && (minutes < 2 || minutes > LONGEST_USUAL_MINUTES))
      cells.note(`Its length is read as ${minutes} min.`);

    const day = findListingDay(instant, context.zone, days, from >= MINUTES_A_DAY ? date : undefined);
    return { instant, date, zone, start: formatLocalMoment(instant, context.zone), day, minutes };
  }

  return (cells) => {
    const [cell] = cells.all("start");
    const time = cells.read("start", readTime);
    return cell && time && cells.attempt(() => read(cells, cell, time));
  };
}
