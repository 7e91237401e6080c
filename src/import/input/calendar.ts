import ICAL from "ical.js";
import { LIMITS } from "../../content/limits";
import { isTimeZone } from "../../content/time";
import { quote, getErrorMessage } from "../../content/wording";
import { DAY } from "../../lib/time/dates";
import { formatMoment } from "../../lib/time/moment";
import { ImportError } from "../import-error";
import type { PlainObject } from "../types";
import { cut } from "../values/text";
import { tooManyRows } from "./file";

/** ical.js counts its way through a gap or a length day by day, and never finishes one of a billion years. */
const MOST_DAYS = 3660;

/** ical.js searches for ever for a date that a rule cannot give, so only rules that always have a next one are read. */
function isPlainRule({ freq, parts, interval }: ICAL.Recur, within: string): boolean {
  const limits = Object.keys(parts).join();
  const weekday = within === "vevent" ? /^[A-Z]{2}$/ : /^[+-]?[1-5]?[A-Z]{2}$/;
  if (interval > MOST_DAYS || parts.BYDAY?.some((day) => !weekday.test(day))) return false;
  if (within !== "vevent") return freq === "YEARLY" && /^(?:BYDAY,BYMONTH|BYMONTH,BYDAY)?$/.test(limits);
  return (freq === "DAILY" && limits === "") || (freq === "WEEKLY" && /^(?:BYDAY)?$/.test(limits));
}

const listValues = <T>(component: ICAL.Component, name: string): T[] =>
  component.getAllProperties(name).flatMap((each) => each.getValues() as T[]);

const findOddRule = (parts: ICAL.Component[]): ICAL.Recur | undefined =>
  parts.flatMap((part) =>
    listValues<ICAL.Recur>(part, "rrule").filter((rule) => !isPlainRule(rule, part.name)),
  )[0];

/** Refuses what ical.js might never finish. A zone with a known name needs no rules, so its odd ones are dropped. */
function refuseEndlessParts(calendar: ICAL.Component, file: string): void {
  for (const zone of [...calendar.getAllSubcomponents("vtimezone")]) {
    const [name, rule] = [
      String(zone.getFirstPropertyValue("tzid")),
      findOddRule(zone.getAllSubcomponents()),
    ];
    if (rule && isTimeZone(name)) calendar.removeSubcomponent(zone);
    else if (rule) throw new Error(`The rule of its zone ${quote(name)} is not read`);
  }
  for (const event of calendar.getAllSubcomponents("vevent")) {
    const title = quote(String(event.getFirstPropertyValue("summary") ?? ""));
    const rule = findOddRule([event]);
    if (rule) {
      throw new ImportError(
        `In ${file}, ${title} repeats by ${cut(rule.toString(), 100)}. Only daily and weekly repeats are read.`,
        "Make it a single event, and export the calendar again.",
      );
    }
    if (listValues(event, "rdate").some((each) => each instanceof ICAL.Period))
      throw new Error(`${title} repeats with a length for each time (RDATE), which is not read`);
    if (
      listValues<ICAL.Duration>(event, "duration").some(
        (each) => Math.abs(each.toSeconds()) * 1000 > MOST_DAYS * DAY,
      )
    )
      throw new Error(`${title} lasts over ten years`);
  }
}

/**
 * Formats a calendar's time as the text of a cell. A zone with an unknown name is converted to UTC by the calendar's
 * own rules.
 */
function typed(time: ICAL.Time, zone: unknown): string {
  const wall = time.toString().slice(0, 16).replace("T", " ");
  if (time.isDate || (!zone && time.zone !== ICAL.Timezone.utcTimezone)) return wall;
  const isUndefined = zone && time.zone === ICAL.Timezone.localTimezone;
  return isUndefined || isTimeZone(String(zone))
    ? `${wall} ${String(zone)}`
    : `${formatMoment(time.toUnixTime() * 1000, "UTC")} UTC`;
}

function readEvents(calendar: ICAL.Component, file: string, days: readonly string[]): PlainObject[] {
  refuseEndlessParts(calendar, file);
  const events = calendar.getAllSubcomponents("vevent");
  // UIDs may repeat, so only a RECURRENCE-ID says that an event takes the place of another.
  const makeOccurrenceKey = (event: ICAL.Component, time: unknown): string =>
    `${String(event.getFirstPropertyValue("uid"))} ${(time as ICAL.Time | null)?.toUnixTime()}`;
  const moved = new Set(
    events.map((event) => makeOccurrenceKey(event, event.getFirstPropertyValue("recurrence-id"))),
  );
  const [first = "", last = ""] = [days.toSorted()[0], days.toSorted().at(-1)];
  let steps = 0;
  return events.flatMap((component) => {
    const event = new ICAL.Event(component, { exceptions: [] });
    const all = (name: string): unknown[] => listValues(component, name);
    const [zone, endZone = zone] = ["dtstart", "dtend"].map((name) =>
      component.getFirstProperty(name)?.getParameter("tzid"),
    );
    const [title, description, location, url, status] = [
      "summary",
      "description",
      "location",
      "url",
      "status",
    ].map(all);
    const texts = { title, description, location, url, status, track: all("categories") };
    if (!event.startDate) return texts;
    const starts = event.isRecurring() && last ? [] : [event.startDate];
    const repeats = starts.length > 0 ? undefined : event.iterator();
    for (let next = repeats?.next(); next && next.toString().slice(0, 10) <= last; next = repeats?.next()) {
      if (++steps > LIMITS.listEntries) throw tooManyRows(file);
      if (next.toString() >= first && !moved.has(makeOccurrenceKey(component, next)))
        starts.push(next.clone());
    }
    return starts.map((start) => {
      const end =
        start === event.startDate ? event.endDate.clone() : event.getOccurrenceDetails(start).endDate;
      // A whole-day event ends at the start of the day after its last.
      if (end.isDate) end.adjust(-1, 0, 0, 0);
      return {
        ...texts,
        start: typed(start, zone),
        end: end.compare(start) > 0 ? typed(end, start === event.startDate ? endZone : zone) : "",
      };
    });
  });
}

/** The events of a calendar as records. One that repeats gives a record for each time on the edition's days. */
export function readCalendar(text: string, file: string, days: readonly string[]): PlainObject[] {
  try {
    const parsed = ICAL.parse(text.trim()) as unknown[];
    const calendars = (typeof parsed[0] === "string" ? [parsed] : parsed) as unknown[][];
    const events = calendars.flatMap((calendar) => readEvents(new ICAL.Component(calendar), file, days));
    if (events.length > 0) return events;
    throw new ImportError(
      `No event of ${file} falls on the edition's days (${days.join(", ")}).`,
      "Check that it is this year's calendar, and that the edition has the right days.",
    );
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      `${file} is a calendar that cannot be read. ${getErrorMessage(error).slice(0, 200)}.`,
      "Export it again.",
    );
  }
}
