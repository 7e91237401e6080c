import { type ICalEventData, ICalEventTransparency } from "ical-generator";
import { parseText } from "../../content/markdown";
import type { Edition } from "../../content/model";
import { readDeadline } from "../../content/time";
import { getFirstId } from "../../lib/programme/calendar-entries";
import { DAY } from "../../lib/time/dates";
import { isSitePath } from "../../lib/addresses/links";
import { plainText } from "../../lib/text/rich-text";
import { listPath } from "../../lib/addresses/routes";
import { getZone } from "../edition-time";
import type { Locale } from "../locale";
import { deadlineText, spanText, type TimelineEntry, buildTimeline } from "../timeline";
import { calendarText } from "./calendar";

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

function entryOf(item: TimelineEntry, { year, event }: Edition, settings: Settings): ICalEventData {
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
      entryOf(item, edition, settings),
    ),
  });
}
