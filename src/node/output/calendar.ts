import ical, { type ICalEventData, ICalEventStatus } from "ical-generator";
import { parseText } from "../../content/markdown";
import type { Edition, Session, Site } from "../../content/model";
import { endOf } from "../../lib/programme";
import { plainText } from "../../lib/rich-text";
import { calendarPath, talkCalendarPath, talkPath } from "../../lib/routes";
import { type Timed, timetable } from "../edition-time";

/** Any fixed past moment will do, as long as it never moves later: sequence numbers must only grow. */
const SEQUENCE_EPOCH = 1_700_000_000_000;
const REFRESH_SECONDS = 3600;

interface CalendarSettings {
  site: Site;
  url: string | undefined;
  builtAt: Date;
}

function entryOf(
  talk: Timed<Session>,
  edition: Edition,
  { site, url, builtAt }: CalendarSettings,
): ICalEventData {
  const page = url && url + encodeURI(talkPath(edition.year, talk.id));
  const names = (talk.speakers ?? []).flatMap(
    (id) => edition.speakers.find((each) => each.id === id)?.name ?? [],
  );
  const abstract = plainText(parseText(talk.abstract ?? ""));
  return {
    // Nothing that an editor may change goes into the UID, and ids are unique whatever their case.
    id: `${edition.year}-${talk.id.toLowerCase()}@${site.calendarId ?? "congress"}`,
    // Calendars take a change only with a higher sequence number, and a build remembers no earlier one.
    sequence: Math.floor((builtAt.getTime() - SEQUENCE_EPOCH) / 1000),
    stamp: builtAt,
    lastModified: builtAt,
    start: new Date(talk.start),
    end: new Date(endOf(talk)),
    summary: talk.topic,
    description:
      [talk.cancelled && "This talk is cancelled.", names.join(", "), abstract, page]
        .filter(Boolean)
        .join("\n\n") || null,
    location: talk.room,
    url: page,
    status: talk.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  };
}

/** An edition's calendar and one for each talk, by their paths. An edition without talks has none. */
export function calendarFiles(edition: Edition, settings: CalendarSettings): Map<string, string> {
  const talks = timetable(edition.schedule, edition.event).filter(({ isBreak }) => !isBreak);
  const write = (included: Timed<Session>[], subscription?: { name: string; ttl: number }): string => {
    const events = included.map((talk) => entryOf(talk, edition, settings));
    return `${ical({ ...subscription, events, prodId: "//Congress website//Programme//EN" }).toString()}\r\n`;
  };
  const files = new Map(talks.map((talk) => [talkCalendarPath(edition.year, talk.id), write([talk])]));
  const name = edition.event.name.replace(/\s+/g, " ");
  if (talks.length > 0) files.set(calendarPath(edition.year), write(talks, { name, ttl: REFRESH_SECONDS }));
  return files;
}
