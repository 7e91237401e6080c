import ical, { escape, type ICalEventData, ICalEventStatus, ICalEventTransparency } from "ical-generator";
import type { Edition } from "../../content/model";
import { getFirstId, uidStart } from "../../lib/programme/calendar-entries";
import { getEnd } from "../../lib/programme/sessions";
import { calendarPath, listPath, talkCalendarPath } from "../../lib/addresses/routes";
import {
  type ExportedSession,
  exportedSessions,
  type ExportSettings,
  type ExportedLink,
} from "./exported-sessions";
import { parseText } from "../../content/markdown";
import { readDeadline } from "../../content/time";
import { DAY } from "../../lib/time/dates";
import { isSitePath } from "../../lib/addresses/links";
import { plainText } from "../../lib/text/rich-text";
import { getZone } from "../edition-time";
import type { Locale } from "../locale";
import { deadlineText, spanText, type TimelineEntry, buildTimeline } from "../timeline";

interface Settings {
  calendarId: string;
  /** The site's address, where it has one. */
  url: string | undefined;
  locale: Locale;
  revisedAt: Date;
}

/** Plain days are whole days in any zone. A deadline is an instant, with no length. */
function timesOf({ first, last, end }: TimelineEntry): Pick<ICalEventData, "start" | "end" | "allDay"> {
  const final = last ?? first;
  if (first.form === "day" && final.form === "day")
    return { allDay: true, start: new Date(first.date), end: new Date(Date.parse(final.date) + DAY) };
  return { start: new Date(first.at), end: last && new Date(last.form === "day" ? end : last.at) };
}

function buildDateEvent(item: TimelineEntry, { year, event }: Edition, settings: Settings): ICalEventData {
  const { label, note = "", was = "", url = listPath("dates", year) } = item.entry;
  const { locale } = settings;
  const zone = getZone(event);
  const movedFrom = readDeadline(was, zone);
  const link = isSitePath(url) ? settings.url && new URL(settings.url + url).href : url;
  const isTheCongress =
    item.first.date === event.days?.[0] && (item.last ?? item.first).date === event.days.at(-1);
  return {
    // The dots keep it apart from every talk's, and it holds nothing that changes when the date moves.
    id: `${year}.date.${getFirstId(item.entry).toLowerCase()}@${settings.calendarId}`,
    ...timesOf(item),
    summary: locale.t("dates.calendarEntry", { label, name: event.name }),
    description: [
      spanText(item, zone, locale),
      movedFrom && `${locale.t("dates.was")} ${deadlineText(movedFrom, zone, locale)}`,
      plainText(parseText(note)),
      link,
    ]
      .filter(Boolean)
      .join("\n"),
    location: isTheCongress
      ? [event.venue?.name, event.venue?.address].filter(Boolean).join(", ") || null
      : null,
    url: link,
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

/** An edition's important dates, as a calendar to subscribe to. */
export function datesCalendar(edition: Edition, settings: Settings): string {
  return calendarText({
    name: settings.locale.t("dates.calendar", { name: edition.event.name }),
    revisedAt: settings.revisedAt,
    events: buildTimeline(edition.dates, getZone(edition.event)).map((item) =>
      buildDateEvent(item, edition, settings),
    ),
  });
}

/** Subscribers hold sequence numbers that count seconds from this moment, so it must never move later. */
const SEQUENCE_EPOCH = 1_700_000_000_000;
/** The first release counted to the time of the build, which is later than any edit. This outranks all of those. */
const FIRST_SEQUENCE = 1_000_000_000;
const REFRESH_SECONDS = 3600;

interface Calendar {
  /** A calendar with a name is one to subscribe to. */
  name?: string;
  /** When its content last changed. Calendar apps take a change only with a higher sequence number. */
  revisedAt: Date;
  events: readonly ICalEventData[];
}

export function calendarText({ name, revisedAt, events }: Calendar): string {
  const sequence = FIRST_SEQUENCE + Math.max(0, Math.floor((revisedAt.getTime() - SEQUENCE_EPOCH) / 1000));
  const calendar = ical({
    prodId: "//Congress website//Programme//EN",
    // The library escapes every text but this one.
    ...(name && { name: escape(name.replace(/\s+/g, " "), false), ttl: REFRESH_SECONDS }),
    events: events.map((event) => ({ ...event, sequence, stamp: revisedAt, lastModified: revisedAt })),
  });
  return `${calendar.toString()}\r\n`;
}

const joined = (parts: (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

function entryOf(
  talk: ExportedSession,
  { year, event }: Edition,
  { site, t }: ExportSettings,
): ICalEventData {
  const { session, meeting, page } = talk;
  const line = (link: ExportedLink | undefined): string | undefined => link && `${link.label}: ${link.url}`;
  const chairs = session.chairs?.join(", ");
  const description = [
    session.cancelled && t("calendar.cancelled"),
    joined(
      [talk.speakers.map(({ name }) => name).join(", "), chairs && t("calendar.chairs", { chairs })],
      "\n",
    ),
    line(meeting),
    talk.text,
    joined(talk.links.map(line), "\n"),
    page,
  ];
  return {
    id: uidStart(year, getFirstId(session)) + (site.calendarId ?? "congress"),
    start: new Date(session.start),
    end: new Date(getEnd(session)),
    summary: talk.title,
    description: joined(description, "\n\n") || null,
    location: joined([session.room, event.venue?.name, event.venue?.address], ", ") || meeting?.url,
    url: page,
    status: session.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

/** An edition's calendar and one for each talk, by their paths. An edition without talks has none. */
export function calendarFiles(edition: Edition, settings: ExportSettings): Map<string, string> {
  const { revisedAt } = settings;
  const talks = exportedSessions(edition, settings).filter(({ session }) => !session.isBreak);
  const entries = new Map(talks.map((talk) => [talk.session, entryOf(talk, edition, settings)]));
  const files = new Map<string, string>();
  for (const [{ id, formerIds = [] }, entry] of entries) {
    const text = calendarText({ revisedAt, events: [entry] });
    // A calendar app follows no redirect page, so a former address gets the file itself.
    for (const each of [id, ...formerIds]) files.set(talkCalendarPath(edition.year, each), text);
  }
  const whole = { name: edition.event.name, revisedAt, events: [...entries.values()] };
  return entries.size > 0 ? files.set(calendarPath(edition.year), calendarText(whole)) : files;
}
