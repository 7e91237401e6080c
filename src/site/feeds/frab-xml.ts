import { XMLBuilder } from "fast-xml-parser";
import { type FrabConference, type FrabEvent, GENERATOR } from "./frab-conference";

/** Characters that XML cannot hold, even escaped. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const builder = new XMLBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  suppressBooleanAttributes: false,
});

function eventXml({ source, links, id, guid, fields }: FrabEvent, { personNumbers }: FrabConference): object {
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

export function frabXml(conference: FrabConference): string {
  const { version, baseUrl, facts, days, guidOf } = conference;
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
          "@guid": guidOf("room", name),
          event: events.map((event) => eventXml(event, conference)),
        })),
      })),
    },
  });
  return xml.replace(FORBIDDEN, "");
}
