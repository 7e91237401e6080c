import { allLists } from "../../content/lists";
import type { Member, Speaker } from "../../content/model";
import { isSampleImage } from "../../content/read/file-names";
import { readDeadline } from "../../content/time";
import { wholeListPath } from "../../lib/archive";
import { lastEnd } from "../../lib/programme";
import { listPath } from "../../lib/routes";
import { zoneOf } from "../edition-time";
import { committeeGroupsOf } from "../groups";
import { heroActionsOf } from "../hero-actions";
import { galleryOf } from "../gallery";
import { type Source, type EventEntry, findEntry, listOf, siteOf, localeOf } from "../source";
import type { Field, Fields, TypeFields } from "./field";
import { jsonTypeName } from "./type-names";
import { personFields, sessionsOf } from "./programme-fields";

/** How long each list is, for a page that links to a list and must not carry it. */
const countFields: Fields<EventEntry> = {
  ...Object.fromEntries(
    allLists().map(([kind]): [string, Field<EventEntry>] => [
      kind,
      { type: "Int!", resolve: ({ year }, _, source) => listOf(source, kind, year).length },
    ]),
  ),
  gallery: { type: "Int!", resolve: (event, _, source) => galleryOf(event, source).length },
  recordings: {
    type: "Int!",
    resolve: (event, _, source) =>
      sessionsOf(source, event).filter(({ recordingUrl, cancelled }) => recordingUrl && !cancelled).length,
  },
  sessionsByDay: {
    type: "[Int!]!",
    resolve: (event, _, source) => {
      const sessions = sessionsOf(source, event).filter(({ isBreak }) => !isBreak);
      return (event.days ?? []).map((_, day) => sessions.filter(({ dayIndex }) => dayIndex === day).length);
    },
  },
};

const isCurrent = ({ year }: EventEntry, source: Source): boolean => year === siteOf(source).currentEdition;

const pathField = (list: "schedule" | "speakers"): Field<EventEntry> => ({
  type: "String!",
  resolve: (event, _, source) => {
    const count = listOf(source, list, event.year).length;
    return wholeListPath(list, { year: event.year, isCurrent: isCurrent(event, source) }, count);
  },
});

/** The argument that asks for only the beginning of a list. */
interface First {
  first?: number | null;
}

export const listField = <T>(
  type: string,
  read: (event: EventEntry, source: Source) => T[],
): Field<EventEntry, First> => ({
  type: `[${type}!]!`,
  args: { first: "Int" },
  resolve: (event, { first }, source) => read(event, source).slice(0, first ?? undefined),
});

/** What an edition has beyond the fields of its event.json. */
const editionFields: Fields<EventEntry> = {
  // Each list is a field, in the file's order. A field of the same name further on takes its place.
  ...Object.fromEntries(
    allLists().map(([name]) => [
      name,
      listField(jsonTypeName(name), ({ year }, source) => listOf(source, name, year)),
    ]),
  ),
  isCurrent: { type: "Boolean!", resolve: (event, _, source) => isCurrent(event, source) },
  isDraft: {
    type: "Boolean!",
    resolve: ({ year }, _, source) => year > siteOf(source).currentEdition,
  },
  dates: {
    type: "String!",
    resolve: ({ days }, _, source) => localeOf(source).dates.days(days ?? []),
  },
  endsAt: {
    type: "Float",
    resolve: (event, _, source) => {
      const end = lastEnd(sessionsOf(source, event));
      return Number.isFinite(end) ? end : readDeadline(event.days?.at(-1) ?? "", zoneOf(event))?.until;
    },
  },
  bannerIsSample: { type: "Boolean!", resolve: ({ banner }) => isSampleImage(banner) },
  home: { type: "HomeJson", resolve: ({ year }, _, source) => findEntry(source, "home", { year }) },
  heroActions: { type: "[HeroAction!]!", resolve: heroActionsOf },
  counts: { type: "EditionCounts!", resolve: (event) => event },
  paths: { type: "EditionPaths!", resolve: (event) => event },
  committeeGroups: {
    type: "[CommitteeGroup!]!",
    args: { first: "Int" },
    resolve: ({ year }, { first }: First, source) =>
      committeeGroupsOf(listOf<Member>(source, "committee", year), first ?? undefined),
  },
  featuredSpeakers: listField("SpeakersJson", ({ year }, source) =>
    listOf<Speaker>(source, "speakers", year).filter(({ featured }) => featured),
  ),
};

export const editionTypes: TypeFields = {
  EventJson: editionFields,
  EditionCounts: countFields,
  EditionPaths: {
    schedule: pathField("schedule"),
    speakers: pathField("speakers"),
    papers: { type: "String!", resolve: ({ year }: EventEntry) => listPath("papers", year) },
  },
  HeroAction: {
    label: { type: "String!" },
    url: { type: "String!" },
    from: { type: "Float" },
    until: { type: "Float" },
  },
  CommitteeGroup: {
    name: { type: "String" },
    isCompact: { type: "Boolean!" },
    members: { type: "[CommitteeJson!]!" },
  },
  CommitteeJson: personFields,
  HomeJsonMessages: personFields,
};
