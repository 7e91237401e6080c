import { addAnchors } from "../../content/home-sections";
import { findHeadings } from "../../content/markdown/anchors";
import type { Home, Section, Speaker } from "../../content/model";
import { LIBRARY_ICONS } from "../../content/model/home";
import { editionPath, GALLERY_PATH } from "../../lib/addresses/routes";
import { type RichNode, type RichTag } from "../../lib/text/rich-text";
import { formatMoment } from "../../lib/time/moment";
import { getZone } from "../edition-time";
import { indexProgramme, type TimedSession } from "../programme-index";
import { listGalleryPhotos } from "../gallery";
import { toPlainTitle } from "../maths";
import { parseHomeSection, resolveFiles } from "../page-body";
import { type EventEntry, findEntries, findEntry, getList, getLocale, getSite, type Source } from "../source";
import type { TypeFields } from "./field";

const PHOTOS_ON_HOME = 6;
const SPEAKERS_ON_HOME = 8;
const DAYS_ON_HOME = 3;
const TALKS_OF_A_DAY = 4;

type PlacedSection = Section & { anchor: string; year: number };

/** A section's text, with its headings below the section's own. */
function buildSectionBody({ text = "", heading, anchor }: PlacedSection, source: Source): RichNode[] {
  const body = parseHomeSection(text, anchor, getSite(source));
  for (const inner of heading ? findHeadings(body) : [])
    inner.tag = `h${Math.min(Number(inner.tag[1]) + 1, 6)}` as RichTag;
  return body;
}

/** The first photos of this edition or, while it has none, of the latest before it that has. */
function pickHomePhotos({ year }: EventEntry, source: Source): object | undefined {
  const event = findEntries<EventEntry>(source, "event").findLast(
    (each) => each.year <= year && listGalleryPhotos(each, source).length > 0,
  );
  return (
    event && {
      name: event.name,
      path: event.year === year ? GALLERY_PATH : `${editionPath(event.year)}#gallery`,
      photos: listGalleryPhotos(event, source).slice(0, PHOTOS_ON_HOME),
    }
  );
}

/** The featured speakers or, while there are none, the first few. Those with a portrait come first. */
function pickHomeSpeakers({ year }: EventEntry, source: Source): Speaker[] {
  const speakers = getList<Speaker>(source, "speakers", year);
  const featured = speakers.filter((speaker) => speaker.featured);
  if (featured.length > 0) return featured;
  return speakers.toSorted((a, b) => Number(!a.photo) - Number(!b.photo)).slice(0, SPEAKERS_ON_HOME);
}

/** A few talks of each of the first days. Talks by featured speakers are preferred, and then those with any speaker. */
function sampleProgramme(event: EventEntry, source: Source): object[] {
  const { year } = event;
  const { dates } = getLocale(source);
  const listSpeakers = (talk: TimedSession): Speaker[] =>
    (talk.speakers ?? []).flatMap((jsonId) => findEntry<Speaker>(source, "speakers", { year, jsonId }) ?? []);
  const rank = (talk: TimedSession): number =>
    Math.max(0, ...listSpeakers(talk).map(({ featured }) => (featured ? 2 : 1)));
  return [...indexProgramme(source, year).talksByDay]
    .map(([day, talks]) => ({
      date: dates.date(day),
      talks: talks
        .filter(({ cancelled }) => !cancelled)
        .sort((a, b) => rank(b) - rank(a))
        // One talk for each time shows more of the day than four parallel ones would.
        .filter(({ start }, index, all) => all.findIndex((other) => other.start === start) === index)
        .slice(0, TALKS_OF_A_DAY)
        .sort((a, b) => a.start - b.start)
        .map((talk) => ({
          id: talk.jsonId,
          time: dates.digits(formatMoment(talk.start, getZone(event)).slice(-5)),
          topic: toPlainTitle(talk.topic, getSite(source)),
          speakers: listSpeakers(talk)
            .map(({ name }) => name)
            .join(", "),
        })),
    }))
    .filter(({ talks }) => talks.length > 0)
    .slice(0, DAYS_ON_HOME);
}

export const homeTypes: TypeFields = {
  EventJson: {
    // Null where home.json leaves the order to the site.
    homeSections: {
      type: "[HomeJsonSections!]",
      resolve({ year }: EventEntry, _, source) {
        const sections = findEntry<Home>(source, "home", { year })?.sections;
        return sections && addAnchors(sections);
      },
    },
    homeSpeakers: {
      type: "[SpeakersJson!]!",
      resolve: (event: EventEntry, _, source) => pickHomeSpeakers(event, source),
    },
    programmeSample: {
      type: "[SampleDay!]!",
      resolve: (event: EventEntry, _, source) => sampleProgramme(event, source),
    },
    homePhotos: {
      type: "HomePhotos",
      resolve: (event: EventEntry, _, source) => pickHomePhotos(event, source),
    },
  },
  HomeJsonSections: {
    anchor: { type: "String!" },
    text: {
      type: "[JSON!]",
      resolve: (section: PlacedSection, _, source) =>
        section.text && resolveFiles(buildSectionBody(section, source), String(section.year), source),
    },
  },
  SampleDay: { date: { type: "String!" }, talks: { type: "[SampleTalk!]!" } },
  SampleTalk: {
    id: { type: "String!" },
    time: { type: "String!" },
    topic: { type: "String!" },
    speakers: { type: "String!" },
  },
  HomePhotos: { name: { type: "String!" }, path: { type: "String!" }, photos: { type: "[GalleryPhoto!]!" } },
  HomeJsonHighlightsItems: {
    mark: {
      type: "String",
      resolve: ({ icon = "" }: { icon?: string }, _, source) =>
        LIBRARY_ICONS.includes(icon) ? source.icon(icon) : null,
    },
  },
};
