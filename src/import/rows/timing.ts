import { memoise } from "../../lib/util/memoise";
import { MINUTE } from "../../lib/time/dates";
import { either, ImportError, unlessRefused } from "../import-error";
import type { Job } from "../job";
import type { Cell, Table } from "../sheet/types";
import { DAWN, endAfter, MINUTES_A_DAY, NOON, startBefore } from "../values/clock";
import { readDate, weekdayDoubt } from "../values/date";
import { readDuration } from "../values/duration";
import { atClock, momentText, type Zone } from "../values/moment";
import { readTimeCell, type TimeCell } from "../values/time-cell";
import { readZone } from "../values/zone";
import type { Cells } from "./cells";
import { listedUnder, noteWeekday, readDay, startOfDay } from "./days";
import { deadlineZone, headerZone, zoneBeside, zoneContext } from "./header-zone";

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
export function timingReader(
  table: Table,
  days: readonly string[],
  job: Job,
): (cells: Cells) => Timing | undefined {
  const context = zoneContext(job);
  const timeOf = memoise(readTimeCell);
  const dateOf = memoise((text: string) => readDate(text, days, job.options.dateOrder));
  const zonesOn = memoise((date: string) => memoise((text: string) => readZone(text, date, context)));
  const doubtsOn = memoise((date: string) => memoise((text: string) => weekdayDoubt(text, date)));
  const typed = table.rows.flatMap(({ cells }) =>
    [...(cells.start ?? []), ...(cells.end ?? [])].flatMap(
      ({ text }) => unlessRefused(() => timeOf(text)) ?? [],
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
    const own = cell && timeOf(cell.text);
    const end = own?.start ?? time.end;
    if (!end) return undefined;
    const named =
      own?.zone ?? (cell && !time.zone && !cells.has("timeZone") ? headerZone(cell, context) : undefined);
    const zone = named ? zonesOn(from.date)(named) : from.zone;
    const typedDate = own?.date ?? time.endDate ?? cells.all("endDate")[0]?.text;
    const isLater = typedDate !== undefined && dateOf(typedDate) !== from.date;
    const until = isLater
      ? atClock(dateOf(typedDate), end.minutes, zone)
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
    const { date, zone: zoneOfDate, isInherited } = readDay(cells, time, days, dateOf);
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
      zoneBeside(
        cells,
        () => headerZone(cell, context) ?? deadlineZone(table.headers.get("date")?.[0] ?? "", context),
        context,
      );
    const zone = named === undefined ? (context.asked ?? context.zone) : zonesOn(date)(named);
    const [end] = cells.all("end").map(({ text }) => unlessRefused(() => timeOf(text).start));
    const typedStart = startBefore(time.start, end);
    const lane = `${date} ${cells.typed("room")[0]?.text}`;
    const previous = previousOn.get(lane) ?? (typedStart.minutes < 7 * 60 ? previousOn.get(date) : undefined);
    // An hour of the night in another zone may well be one of the day in the edition's.
    const isPlain = zone === (context.asked ?? context.zone) || typedStart.vague;
    const clock =
      (isPlain && cells.settle(startOfDay(typedStart, previous, isFullClock), cell.text)) || typedStart;
    // Under the heading of one day, "23:00, 00:30" runs on into the night.
    const isPastMidnight = isInherited && clock.minutes < DAWN && (previousOn.get(date) ?? 0) >= 18 * 60;
    const from = clock.minutes + (isPastMidnight ? MINUTES_A_DAY : 0);
    previousOn.set(date, from).set(lane, from);

    const instant = atClock(date, from, zone);
    const span = readSpan(cells, time, { date, minutes: from, zone, isMoved: clock !== typedStart });
    const duration = cells.typed("minutes").length > 0 ? cells.read("minutes", readMinutes) : undefined;
    const isAtOdds = span !== undefined && duration !== undefined && span !== duration;
    const question = "These rows have a duration that does not fit their end. Which counts?";
    const doubt = either(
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

    const day = listedUnder(instant, context.zone, days, from >= MINUTES_A_DAY ? date : undefined);
    return { instant, date, zone, start: momentText(instant, context.zone), day, minutes };
  }

  return (cells) => {
    const [cell] = cells.all("start");
    const time = cells.read("start", timeOf);
    return cell && time && cells.attempt(() => read(cells, cell, time));
  };
}
