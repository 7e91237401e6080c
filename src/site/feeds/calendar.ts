import ical, { escape, type ICalEventData, ICalEventStatus, ICalEventTransparency } from "ical-generator";
import type { Edition } from "../../content/model";
import { getFirstId, getUidPrefix } from "../../lib/programme/calendar-entries";
import { getEnd } from "../../lib/programme/sessions";
import { calendarPath, listPath, talkCalendarPath } from "../../lib/addresses/routes";
import {
  type ExportedSession,
  listExportedSessions,
  type ExportSettings,
  type ExportedLink,
} from "./exported-sessions";
import { parseText } from "../../content/markdown";
import { readDeadline } from "../../content/time";
import { DAY } from "../../lib/time/dates";
import { isSitePath } from "../../lib/addresses/links";
import { toPlainText } from "../../lib/text/rich-text";
import { getZone } from "../edition-time";
import type { Locale } from "../locale";
import { formatDeadline, formatDateSpan, type TimelineEntry, buildTimeline } from "../timeline";

interface Settings {
  calendarId: string;
  /** The site's address, where it has one. */
  url: string | undefined;
  localise(link: string): string;
  locale: Locale;
  revisedAt: Date;
}

/** A date without a time becomes an all-day event. A deadline with a time becomes an event with no duration. */
function getDateEventTimes({
  first,
  last,
  end,
}: TimelineEntry): Pick<ICalEventData, "start" | "end" | "allDay"> {
  const final = last ?? first;
  if (first.form === "day" && final.form === "day")
    return { allDay: true, start: new Date(first.date), end: new Date(Date.parse(final.date) + DAY) };
  return { start: new Date(first.at), end: last && new Date(last.form === "day" ? end : last.at) };
}

function buildDateEvent(item: TimelineEntry, { year, event }: Edition, settings: Settings): ICalEventData {
  const { label, group, note = "", was = "", url = listPath("dates", year) } = item.entry;
  const { locale } = settings;
  const zone = getZone(event);
  const movedFrom = readDeadline(was, zone);
  const link = isSitePath(url) ? settings.url && new URL(settings.url + settings.localise(url)).href : url;
  const isTheCongress =
    item.first.date === event.days?.[0] && (item.last ?? item.first).date === event.days.at(-1);
  return {
    // The dots keep this UID from colliding with a talk's. It must not change when the date moves.
    id: `${year}.date.${getFirstId(item.entry).toLowerCase()}@${settings.calendarId}`,
    ...getDateEventTimes(item),
    summary: locale.t("dates.calendarEntry", {
      label: group ? locale.t("dates.inGroup", { group, label }) : label,
      name: event.name,
    }),
    description: [
      formatDateSpan(item, zone, locale),
      movedFrom && `${locale.t("dates.was")} ${formatDeadline(movedFrom, zone, locale)}`,
      toPlainText(parseText(note)),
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
export function buildDatesCalendar(edition: Edition, settings: Settings): string {
  return serialiseCalendar({
    name: settings.locale.t("dates.calendar", { name: edition.event.name }),
    revisedAt: settings.revisedAt,
    events: buildTimeline(edition.dates, getZone(edition.event)).map((item) =>
      buildDateEvent(item, edition, settings),
    ),
  });
}

/** Subscribers hold sequence numbers that count seconds from this moment, so it must never move later. */
const SEQUENCE_EPOCH = 1_700_000_000_000;
/**
 * The first release derived sequence numbers from the build time. This offset keeps new numbers above those, so
 * that calendars accept updates.
 */
const FIRST_SEQUENCE = 1_000_000_000;
const REFRESH_SECONDS = 3600;

interface Calendar {
  /** A calendar with a name is one to subscribe to. */
  name?: string;
  /** When its content last changed. Calendar apps take a change only with a higher sequence number. */
  revisedAt: Date;
  events: readonly ICalEventData[];
}

function serialiseCalendar({ name, revisedAt, events }: Calendar): string {
  const sequence = FIRST_SEQUENCE + Math.max(0, Math.floor((revisedAt.getTime() - SEQUENCE_EPOCH) / 1000));
  const calendar = ical({
    prodId: "//Congress website//Programme//EN",
    // The library escapes every text but this one.
    ...(name && { name: escape(name.replace(/\s+/g, " "), false), ttl: REFRESH_SECONDS }),
    events: events.map((event) => ({ ...event, sequence, stamp: revisedAt, lastModified: revisedAt })),
  });
  return `${calendar.toString()}\r\n`;
}

const joinParts = (parts: (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

function buildTalkEvent(
  talk: ExportedSession,
  { year, event }: Edition,
  { site, t }: ExportSettings,
): ICalEventData {
  const { session, meeting, page } = talk;
  const formatLink = (link: ExportedLink | undefined): string | undefined =>
    link && `${link.label}: ${link.url}`;
  const chairs = session.chairs?.join(", ");
  const description = [
    session.cancelled && t("calendar.cancelled"),
    joinParts(
      [talk.speakers.map(({ name }) => name).join(", "), chairs && t("calendar.chairs", { chairs })],
      "\n",
    ),
    formatLink(meeting),
    talk.text,
    joinParts(talk.links.map(formatLink), "\n"),
    page,
  ];
  return {
    id: getUidPrefix(year, getFirstId(session)) + (site.calendarId ?? "congress"),
    start: new Date(session.start),
    end: new Date(getEnd(session)),
    summary: talk.title,
    description: joinParts(description, "\n\n") || null,
    location: joinParts([session.room, event.venue?.name, event.venue?.address], ", ") || meeting?.url,
    url: page,
    status: session.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

/** An edition's calendar and one for each talk, by their paths. An edition without talks has none. */
export function buildCalendarFiles(edition: Edition, settings: ExportSettings): Map<string, string> {
  const { revisedAt } = settings;
  const talks = listExportedSessions(edition, settings).filter(({ session }) => !session.isBreak);
  const entries = new Map(talks.map((talk) => [talk.session, buildTalkEvent(talk, edition, settings)]));
  const files = new Map<string, string>();
  for (const [{ id, formerIds = [] }, entry] of entries) {
    const text = serialiseCalendar({ revisedAt, events: [entry] });
    // A calendar app follows no redirect page, so a former address gets the file itself.
    for (const each of [id, ...formerIds]) files.set(talkCalendarPath(edition.year, each), text);
  }
  const whole = { name: edition.event.name, revisedAt, events: [...entries.values()] };
  return entries.size > 0 ? files.set(calendarPath(edition.year), serialiseCalendar(whole)) : files;
}
