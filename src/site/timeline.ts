import type { ImportantDate } from "../content/lists/dates";
import { type Deadline, readDeadline } from "../content/time";
import { MINUTE } from "../lib/time/dates";
import { formatOffset, getOffset } from "../lib/time/zones";
import { groupByLabel } from "../lib/util/group-by";
import type { Locale } from "./locale";

const SHOWN_ON_HOME = 3;

/** An important date with its place in time worked out. Moments are milliseconds since the epoch. */
export interface TimelineEntry<T extends ImportantDate = ImportantDate> {
  entry: T;
  first: Deadline;
  last?: Deadline;
  /** When the date stops being upcoming: the start of a range, or the end of a single deadline. */
  due: number;
  end: number;
  /**
   * When the date becomes the next one, and when it becomes one of the next few. They are undefined if that is so
   * from the start.
   */
  nextFrom?: number;
  soonFrom?: number;
}

export function buildTimeline<T extends ImportantDate>(
  entries: readonly T[],
  zone: string,
): TimelineEntry<T>[] {
  const timeline = entries
    .flatMap((entry): TimelineEntry<T>[] => {
      const [first, last] = [entry.date, entry.until].map((text) => readDeadline(text ?? "", zone));
      return first
        ? [{ entry, first, last, due: last ? first.at : first.until, end: (last ?? first).until }]
        : [];
    })
    .sort((a, b) => a.first.at - b.first.at);

  // Each call has its own next date.
  for (const { items } of groupByLabel(timeline, ({ entry }) => entry.group)) {
    const dues = [...new Set(items.map(({ due }) => due))].sort((a, b) => a - b);
    const dueBefore = new Map(dues.map((due, index) => [due, dues[index - 1]]));
    for (const item of items) item.nextFrom = dueBefore.get(item.due);
  }
  let latestEnds: number[] = [];
  for (const item of timeline) {
    item.soonFrom = latestEnds[SHOWN_ON_HOME - 1];
    latestEnds = [...latestEnds, item.end].sort((a, b) => b - a).slice(0, SHOWN_ON_HOME);
  }
  return timeline;
}

const formatZone = ({ form, offset, at }: Deadline, zone: string, { t, dates }: Locale): string =>
  form === "aoe" ? t("dates.aoe") : dates.digits(formatOffset(offset ?? getOffset(at, zone)));

const isWholeDay = ({ from, until }: Deadline): boolean => from !== until;

/** A deadline in the zone that it was typed in: "15 June 2030", "15 June 2030 AoE", "15 June 2030, 18:00 UTC+6". */
export function formatDeadline(deadline: Deadline, zone: string, locale: Locale): string {
  const { t, dates } = locale;
  const date = dates.date(deadline.date);
  if (deadline.form === "day") return date;
  const values = { date, time: dates.digits(deadline.time ?? ""), zone: formatZone(deadline, zone, locale) };
  return t(isWholeDay(deadline) ? "dates.dayInZone" : "dates.timeInZone", values);
}

/**
 * Turns a date without a time into a deadline at its last minute in the congress's zone, so that it is shown with
 * that zone.
 */
export const applyZone = (deadline: Deadline): Deadline =>
  deadline.form === "day" ? { ...deadline, form: "time", at: deadline.until - MINUTE } : deadline;

/** An entry's date, with its end. Hours within one day name that day once. */
export function formatDateSpan({ first, last }: TimelineEntry, zone: string, locale: Locale): string {
  if (!last) return formatDeadline(first, zone, locale);
  const isOneDay =
    first.date === last.date &&
    ![first, last].some(isWholeDay) &&
    formatZone(first, zone, locale) === formatZone(last, zone, locale);
  if (isOneDay) return formatDeadline({ ...first, time: `${first.time}–${last.time}` }, zone, locale);
  return [first, last].map((each) => formatDeadline(each, zone, locale)).join(" – ");
}
