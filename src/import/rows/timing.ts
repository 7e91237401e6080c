import { MINUTE } from "../../lib/dates";
import { fixWith } from "../flags";
import { ImportError, unlessRefused } from "../import-error";
import type { Job } from "../job";
import type { Table } from "../sheet/read-table";
import type { Cell } from "../sheet/table";
import { DAWN, endAfter, MINUTES_A_DAY, startBefore } from "../values/clock";
import { readDate, weekdayDoubt } from "../values/date";
import { readDuration } from "../values/duration";
import { atClock, momentText, type Zone } from "../values/moment";
import { remembered } from "../values/text";
import { readTimeCell, type TimeCell } from "../values/time-cell";
import { readZone } from "../values/zone";
import type { Cells } from "./cells";
import { listedUnder, noteWeekday, readDay } from "./days";
import { byDay, isTwelveHourClock, pastMidnight } from "./half-days";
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

export function minutesOf(text: string, { header }: Cell): number {
  return readDuration(text, /\b(?:hours?|hrs?|h)\b(?!:)/i.test(header) ? "hours" : "minutes");
}

/** Reads when a row starts and, if it says so, how long it lasts. It is given the rows in the sheet's order. */
export function timingReader(
  table: Table,
  days: readonly string[],
  job: Job,
): (cells: Cells) => Timing | undefined {
  const context = zoneContext(job);
  const timeOf = remembered(readTimeCell);
  const dateOf = remembered((text) => readDate(text, days, job.options.dateOrder));
  const zonesOn = remembered((date) => remembered((text) => readZone(text, date, context)));
  const doubtsOn = remembered((date) => remembered((text) => weekdayDoubt(text, date)));
  const typed = table.rows.flatMap(({ cells }) =>
    [...(cells.start ?? []), ...(cells.end ?? [])].flatMap(
      ({ text }) => unlessRefused(() => timeOf(text)) ?? [],
    ),
  );
  const isTwelveHour = isTwelveHourClock(typed.flatMap(({ start, end }) => (end ? [start, end] : start)));
  const previousOn = new Map<string, number>();

  function readSpan(
    cells: Cells,
    time: TimeCell,
    from: { date: string; minutes: number; zone: Zone },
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
      : atClock(from.date, zone === from.zone ? endAfter(from.minutes, end) : end.minutes, zone);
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
        () => headerZone(cell, context) ?? deadlineZone(table.headers.get("date") ?? "", context),
        context,
      );
    const zone = named === undefined ? (context.asked ?? context.zone) : zonesOn(date)(named);
    const [end] = cells.all("end").map(({ text }) => unlessRefused(() => timeOf(text).start));
    const typedStart = startBefore(time.start, end);
    const clock =
      isTwelveHour && time.date === undefined ? byDay(typedStart, previousOn.get(date)) : typedStart;
    const from = isInherited ? pastMidnight(clock.minutes, previousOn.get(date)) : clock.minutes;
    previousOn.set(date, from);
    const shown = `${Math.floor(time.start.minutes / 60)}:${String(from % 60).padStart(2, "0")}`;
    if (clock !== typedStart)
      cells.note(`Its start is read as ${shown} in the afternoon.`, 'Otherwise add "am".');
    else if (clock.vague && from <= DAWN)
      cells.note(`Its start is read as ${shown} in the morning.`, 'Otherwise add "pm".');

    const instant = atClock(date, from, zone);
    const span = readSpan(cells, time, { date, minutes: from, zone });
    const duration = cells.typed("minutes").length > 0 ? cells.read("minutes", minutesOf) : undefined;
    if (span !== undefined && duration !== undefined && span !== duration) {
      throw new ImportError(
        `It lasts ${duration} minutes by its duration and ${span} by its end.`,
        ...fixWith("Correct one, or go by the end with", { columns: [{ field: "minutes", header: "" }] }),
      );
    }
    const minutes = duration ?? span;
    if (minutes !== undefined && (minutes < 4 || minutes > LONGEST_USUAL_MINUTES))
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
