import type { Reporter } from "gatsby";
import type { Member, Speaker } from "../../content/model";
import { isSampleImage } from "../../content/read/file-names";
import { readDeadline } from "../../content/time";
import { wholeListPath } from "../../lib/archive";
import { lastEnd } from "../../lib/programme";
import { listPath } from "../../lib/routes";
import { zoneOf } from "../edition-time";
import { committeeGroupsOf } from "../groups";
import { heroActionsOf } from "../hero-actions";
import { dateTypes } from "./date-fields";
import { galleryOf, galleryPhotoFields } from "./gallery-fields";
import { localeOf } from "../../node/graphql/locale";
import {
  type Context,
  type EventNode,
  type Field,
  type Fields,
  findEntry,
  listOf,
  siteOf,
  type TypeFields,
} from "../source";
import { paperTypes } from "./paper-fields";
import { personFields, sessionsOf } from "./programme-fields";
import { sponsorTypes } from "./sponsor-fields";

const COUNTED_FILES = [
  "committee",
  "speakers",
  "schedule",
  "ambassadors",
  "dates",
  "fees",
  "papers",
] as const;

const countOf = async (
  kind: (typeof COUNTED_FILES)[number],
  { year }: EventNode,
  context: Context,
): Promise<number> => (await listOf(context, kind, year)).length;

/** How long each list is, for a page that links to a list and must not carry it. */
const countFields: Fields<EventNode> = {
  ...Object.fromEntries(
    COUNTED_FILES.map((kind): [string, Field<EventNode>] => [
      kind,
      { type: "Int!", resolve: (event, _, context) => countOf(kind, event, context) },
    ]),
  ),
  gallery: { type: "Int!", resolve: async (event, _, context) => (await galleryOf(event, context)).length },
  recordings: {
    type: "Int!",
    resolve: async (event, _, context) =>
      (await sessionsOf(context, event)).filter(({ recordingUrl, cancelled }) => recordingUrl && !cancelled)
        .length,
  },
  sessionsByDay: {
    type: "[Int!]!",
    resolve: async (event, _, context) => {
      const sessions = (await sessionsOf(context, event)).filter(({ isBreak }) => !isBreak);
      return (event.days ?? []).map((_, day) => sessions.filter(({ dayIndex }) => dayIndex === day).length);
    },
  },
};

const isCurrent = async ({ year }: EventNode, context: Context): Promise<boolean> =>
  year === (await siteOf(context)).currentEdition;

const pathField = (list: "schedule" | "speakers"): Field<EventNode> => ({
  type: "String!",
  resolve: async (event, _, context) => {
    const count = await countOf(list, event, context);
    return wholeListPath(list, { year: event.year, isCurrent: await isCurrent(event, context) }, count);
  },
});

/** The argument that asks for only the beginning of a list. */
interface First {
  first?: number | null;
}

const listField = <T>(
  type: string,
  read: (event: EventNode, context: Context) => Promise<T[]>,
): Field<EventNode, First> => ({
  type: `[${type}!]!`,
  args: { first: "Int" },
  resolve: async (event, { first }, context) => (await read(event, context)).slice(0, first ?? undefined),
});

/** What an edition has beyond the fields of its event.json. */
const editionFields: Fields<EventNode> = {
  isCurrent: { type: "Boolean!", resolve: (event, _, context) => isCurrent(event, context) },
  isDraft: {
    type: "Boolean!",
    resolve: async ({ year }, _, context) => year > (await siteOf(context)).currentEdition,
  },
  dates: {
    type: "String!",
    resolve: async ({ days }, _, context) => (await localeOf(context)).dates.days(days ?? []),
  },
  endsAt: {
    type: "Float",
    resolve: async (event, _, context) => {
      const end = lastEnd(await sessionsOf(context, event));
      return Number.isFinite(end) ? end : readDeadline(event.days?.at(-1) ?? "", zoneOf(event))?.until;
    },
  },
  bannerIsSample: { type: "Boolean!", resolve: ({ banner }) => isSampleImage(banner) },
  home: { type: "HomeJson", resolve: ({ year }, _, context) => findEntry(context, "home", { year }) },
  heroActions: { type: "[HeroAction!]!", resolve: heroActionsOf },
  counts: { type: "EditionCounts!", resolve: (event) => event },
  paths: { type: "EditionPaths!", resolve: (event) => event },
  committeeGroups: {
    type: "[CommitteeGroup!]!",
    args: { first: "Int" },
    resolve: async ({ year }, { first }: First, context) =>
      committeeGroupsOf(await listOf<Member>(context, "committee", year), first ?? undefined),
  },
  speakers: listField("SpeakersJson", ({ year }, context) => listOf(context, "speakers", year)),
  featuredSpeakers: listField("SpeakersJson", async ({ year }, context) =>
    (await listOf<Speaker>(context, "speakers", year)).filter(({ featured }) => featured),
  ),
  ambassadors: listField("AmbassadorsJson", ({ year }, context) => listOf(context, "ambassadors", year)),
  gallery: listField("GalleryPhoto", galleryOf),
};

export const editionTypes = (reporter: Reporter): TypeFields => ({
  ...dateTypes,
  ...paperTypes,
  ...sponsorTypes,
  EventJson: { ...editionFields, ...dateTypes.EventJson, ...paperTypes.EventJson, ...sponsorTypes.EventJson },
  EditionCounts: countFields,
  EditionPaths: {
    schedule: pathField("schedule"),
    speakers: pathField("speakers"),
    papers: { type: "String!", resolve: ({ year }: EventNode) => listPath("papers", year) },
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
  GalleryPhoto: galleryPhotoFields(reporter),
});
