import { v5 as uuid } from "uuid";
import type { Edition } from "../../content/model";
import { getFirstId, type Identified } from "../../lib/programme/calendar-entries";
import { groupBy } from "../../lib/util/group-by";
import { getEnd, listDistinctValues } from "../../lib/programme/sessions";
import { getWallClock } from "../../lib/time/zones";
import { readEditionTime, getZone } from "../edition-time";
import {
  type ExportedSession,
  listExportedSessions,
  type ExportSettings,
  type ExportedLink,
} from "./exported-sessions";

// What frab's XML and JSON have in common. The format's rules are at https://c3voc.de/wiki/schedule.

export const GENERATOR = "congress-website";

/** A slug may hold a number of at most six digits. */
const HIGHEST_NUMBER = 999_999;

export interface FrabEvent {
  source: ExportedSession;
  links: ExportedLink[];
  id: number;
  guid: string;
  /** The fields that both forms spell alike. */
  fields: Record<"date" | "start" | "duration" | "room" | "slug" | "title" | "type" | "language", string>;
}

export interface FrabConference {
  version: string;
  baseUrl: string | undefined;
  facts: Record<"acronym" | "title" | "start" | "end" | "timeslot_duration", string> & {
    time_zone_name?: string;
  };
  rooms: string[];
  tracks: string[];
  days: { index: number; date: string; start: string; end: string; rooms: Map<string, FrabEvent[]> }[];
  getGuid: (kind: "room" | "person", id: string) => string;
  personNumbers: Map<string, number>;
}

const padTwoDigits = (value: number): string => String(value).padStart(2, "0");
const formatHoursAndMinutes = (minutes: number): string =>
  `${padTwoDigits(Math.floor(minutes / 60))}:${padTwoDigits(minutes % 60)}`;

function formatDateTime(instant: number, zone: string): string {
  const { date, time, offset } = getWallClock(instant, zone);
  return `${date}T${time}:00${offset < 0 ? "-" : "+"}${formatHoursAndMinutes(Math.abs(offset))}`;
}

/**
 * Returns a zone name that frab accepts: "UTC", or one like "America/New_York". The name is optional, because each
 * time has its offset.
 */
function findFrabZoneName(zone: string): string | undefined {
  const usual = new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
  return [zone, usual].find((name) => /^[A-Z][a-z]+\/[A-Z][a-z]|^UTC$/.test(name));
}

/**
 * Gives each entry a number from the hash of its first id. Apps save favourites by number, so it must not depend on
 * the list's order.
 */
async function assignStableNumbers(entries: readonly Identified[]): Promise<Map<string, number>> {
  const owners = new Map<number, string>();
  const presentIds = new Map(entries.map((entry) => [getFirstId(entry), entry.id]));
  for (const id of [...presentIds.keys()].sort()) {
    const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(id.toLowerCase()));
    let number = (new DataView(hash).getUint32(0) % HIGHEST_NUMBER) + 1;
    while (owners.has(number)) number = (number % HIGHEST_NUMBER) + 1;
    owners.set(number, id);
  }
  return new Map([...owners].map(([number, id]) => [presentIds.get(id) ?? id, number]));
}

export async function buildFrabConference(
  edition: Edition,
  settings: ExportSettings,
): Promise<FrabConference> {
  const { year, event } = edition;
  const { site, url, translatedFrom, revisedAt, t } = settings;
  const zone = getZone(event);
  const calendarId = site.calendarId ?? "congress";
  const acronym = `${calendarId.toLowerCase().replace(/[^a-z0-9]/g, "")}${year}`;
  const getGuid = (kind: string, id: string): string => uuid(`${calendarId}/${year}/${kind}/${id}`, uuid.URL);
  const numbers = await assignStableNumbers(edition.schedule);

  const events = listExportedSessions(edition, settings).map((source): FrabEvent => {
    const { session, title, meeting, links, recording } = source;
    const id = numbers.get(session.id) ?? 0;
    const name =
      session.id
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "";
    return {
      source,
      links: [meeting, ...links, recording].flatMap((link) => link ?? []),
      id,
      guid: getGuid("session", getFirstId(session).toLowerCase()),
      fields: {
        date: formatDateTime(session.start, zone),
        start: getWallClock(session.start, zone).time,
        duration: formatHoursAndMinutes(session.minutes),
        room: session.room ?? t("schedule.noRoom"),
        slug: `${acronym}-${id}-${name.length < 4 ? `session${name}` : name}`,
        title,
        type: session.kind ?? "",
        language: (session.language ?? translatedFrom ?? site.language ?? "en").replace(/-.*/, ""),
      },
    };
  });

  const byDay = groupBy(events, ({ source }) => source.session.day);
  const days = (event.days ?? []).map((date, index) => {
    const ofDay = byDay.get(date) ?? [];
    const start = ofDay[0]?.source.session.start ?? readEditionTime(`${date} 12:00`, event) ?? 0;
    const end = Math.max(start, ...ofDay.map(({ source }) => getEnd(source.session)));
    const rooms = groupBy(ofDay, ({ fields }) => fields.room);
    return {
      index: index + 1,
      date,
      start: formatDateTime(start, zone),
      end: formatDateTime(end, zone),
      rooms,
    };
  });

  return {
    version: revisedAt.toISOString().replace(/\.\d+/, ""),
    baseUrl: url && `${url}/`,
    facts: {
      acronym,
      title: event.name,
      start: days[0]?.date ?? "",
      end: days.at(-1)?.date ?? "",
      timeslot_duration: "00:05",
      time_zone_name: findFrabZoneName(zone),
    },
    rooms: [...new Set(events.map(({ fields }) => fields.room))],
    tracks: listDistinctValues(edition.schedule, "track"),
    days,
    getGuid,
    personNumbers: await assignStableNumbers(edition.speakers),
  };
}
