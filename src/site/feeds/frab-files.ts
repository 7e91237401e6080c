import { XMLBuilder } from "fast-xml-parser";
import { type FrabConference, type FrabEvent, GENERATOR } from "./frab-conference";
import { getFirstId } from "../../lib/programme/calendar-entries";
import type { ExportedLink } from "./exported-sessions";

const linkToJson = ({ label, url }: ExportedLink): object => ({ title: label, url });

function eventToJson({ source, links, id, guid, fields }: FrabEvent, { getGuid }: FrabConference): object {
  return {
    id,
    guid,
    ...fields,
    // frab requires a URL. A break has none, nor does a site whose URL is not configured, so a URN is used.
    url: source.page ?? `urn:uuid:${guid}`,
    subtitle: "",
    track: source.session.track ?? null,
    abstract: source.session.abstract ?? "",
    description: "",
    persons: source.speakers.map(({ id, formerIds, name, bio, title, affiliation, links }) => ({
      guid: getGuid("person", getFirstId({ id, formerIds })),
      name,
      public_name: name,
      biography: bio,
      slug: id,
      title,
      affiliation,
      links: links?.map(linkToJson),
    })),
    links: links.map(linkToJson),
    attachments: [],
  };
}

/** Picks the fields that frab has no place for. Apps ignore them, and `npm run import` reads them. */
function pickExtraFields({ source: { session } }: FrabEvent): object {
  const { id, topic, room, status, language, tags, chairs, joinUrl, recordingUrl, slidesUrl, links } =
    session;
  return { id, topic, room, status, language, tags, chairs, joinUrl, recordingUrl, slidesUrl, links };
}

export function serialiseFrabJson(conference: FrabConference): string {
  const { version, baseUrl, facts, rooms, tracks, days, getGuid } = conference;
  const events = days.flatMap((day) => [...day.rooms.values()].flat());
  const schedule = {
    version,
    base_url: baseUrl,
    conference: {
      ...facts,
      daysCount: days.length,
      rooms: rooms.map((name) => ({ name, guid: getGuid("room", name) })),
      tracks: tracks.map((name) => ({ name })),
      days: days.map((day) => ({
        index: day.index,
        date: day.date,
        day_start: day.start,
        day_end: day.end,
        rooms: Object.fromEntries(
          [...day.rooms].map(([name, inRoom]) => [
            name,
            inRoom.map((event) => eventToJson(event, conference)),
          ]),
        ),
      })),
    },
    extras: Object.fromEntries(events.map((event) => [event.guid, pickExtraFields(event)])),
  };
  return `${JSON.stringify({ generator: { name: GENERATOR }, schedule })}\n`;
}

/** Characters that XML cannot hold, even escaped. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const builder = new XMLBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  suppressBooleanAttributes: false,
});

function eventToXml(
  { source, links, id, guid, fields }: FrabEvent,
  { personNumbers }: FrabConference,
): object {
  return {
    "@id": id,
    "@guid": guid,
    ...fields,
    // Giggity reads a duration as a time of day, and refuses the whole file over one of 24 hours or more.
    duration: source.session.minutes < 24 * 60 ? fields.duration : "23:59",
    url: source.page,
    subtitle: "",
    track: source.session.track ?? "",
    abstract: source.text,
    description: "",
    persons: {
      person: source.speakers.map(({ id, name }) => ({ "@id": personNumbers.get(id), "#text": name })),
    },
    links: { link: links.map(({ label, url }) => ({ "@href": url, "#text": label })) },
  };
}

export function serialiseFrabXml(conference: FrabConference): string {
  const { version, baseUrl, facts, days, getGuid } = conference;
  const xml = builder.build({
    "?xml": { "@version": "1.0", "@encoding": "utf-8" },
    schedule: {
      generator: { "@name": GENERATOR },
      version,
      conference: { ...facts, days: days.length, base_url: baseUrl },
      day: days.map(({ index, date, start, end, rooms }) => ({
        "@index": index,
        "@date": date,
        "@start": start,
        "@end": end,
        room: [...rooms].map(([name, events]) => ({
          "@name": name,
          "@guid": getGuid("room", name),
          event: events.map((event) => eventToXml(event, conference)),
        })),
      })),
    },
  });
  return xml.replace(FORBIDDEN, "");
}
