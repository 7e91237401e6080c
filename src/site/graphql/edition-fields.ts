import { allLists } from "../../content/lists";
import type { Member } from "../../content/model";
import { isSampleImage } from "../../content/read/file-names";
import { readDeadline } from "../../content/time";
import { getWholeListPath } from "../../lib/addresses/archive";
import { getLastEnd } from "../../lib/programme/sessions";
import { listPath } from "../../lib/addresses/routes";
import { getZone } from "../edition-time";
import { groupCommittee, groupSponsors } from "../groups";
import { listHeroActions } from "../calls-to-action";
import { type GalleryPhoto, listGalleryPhotos } from "../gallery";
import { type EventEntry, findEntry, getList, getLocale, getSite, type Source } from "../source";
import { type Field, type FieldResolvers, getJsonTypeName, type TypeFields } from "./field";
import { personFields, listTimedSessions } from "./programme-fields";
import type { Sponsor } from "../../content/lists/sponsors";
import type { PhotoFacts } from "../../lib/media/photo-files";

const sponsorEditionFields: FieldResolvers<EventEntry> = {
  sponsorTiers: {
    type: "[SponsorTier!]!",
    resolve: ({ year }, _, source) => groupSponsors(getList<Sponsor>(source, "sponsors", year)),
  },
};

export const sponsorTypes: TypeFields = {
  EventJson: sponsorEditionFields,
  SponsorTier: { name: { type: "String" }, size: { type: "Int!" }, sponsors: { type: "[SponsorsJson!]!" } },
  Photo: {
    plate: {
      type: "LogoPlate!",
      resolve: async (logo: PhotoFacts, _, source) => ({
        ...(await source.placeLogo(logo)),
        isDark: logo.tone === "light",
      }),
    },
  },
  LogoPlate: {
    isDark: { type: "Boolean!" },
    left: { type: "Float!" },
    top: { type: "Float!" },
    width: { type: "Float!" },
  },
};

/** The number of entries in each list, for pages that link to a list without loading it. */
const countFields: FieldResolvers<EventEntry> = {
  ...Object.fromEntries(
    allLists().map(([kind]): [string, Field<EventEntry>] => [
      kind,
      { type: "Int!", resolve: ({ year }, _, source) => getList(source, kind, year).length },
    ]),
  ),
  gallery: { type: "Int!", resolve: (event, _, source) => listGalleryPhotos(event, source).length },
  recordings: {
    type: "Int!",
    resolve: (event, _, source) =>
      listTimedSessions(source, event).filter(({ recordingUrl, cancelled }) => recordingUrl && !cancelled)
        .length,
  },
  sessionsByDay: {
    type: "[Int!]!",
    resolve: (event, _, source) => {
      const sessions = listTimedSessions(source, event).filter(({ isBreak }) => !isBreak);
      return (event.days ?? []).map((_, day) => sessions.filter(({ dayIndex }) => dayIndex === day).length);
    },
  },
};

const isCurrent = ({ year }: EventEntry, source: Source): boolean => year === getSite(source).currentEdition;

const createPathField = (list: "schedule" | "speakers"): Field<EventEntry> => ({
  type: "String!",
  resolve: (event, _, source) => {
    const count = getList(source, list, event.year).length;
    return getWholeListPath(list, { year: event.year, isCurrent: isCurrent(event, source) }, count);
  },
});

/** The argument that asks for only the beginning of a list. */
interface First {
  first?: number | null;
}

const listField = <T>(
  type: string,
  read: (event: EventEntry, source: Source) => T[],
): Field<EventEntry, First> => ({
  type: `[${type}!]!`,
  args: { first: "Int" },
  resolve: (event, { first }, source) => read(event, source).slice(0, first ?? undefined),
});

/** What an edition has beyond the fields of its event.json. */
const editionFields: FieldResolvers<EventEntry> = {
  // Each list is a field, in the order of its file. A later field with the same name overrides it.
  ...Object.fromEntries(
    allLists().map(([name]) => [
      name,
      listField(getJsonTypeName(name), ({ year }, source) => getList(source, name, year)),
    ]),
  ),
  isCurrent: { type: "Boolean!", resolve: (event, _, source) => isCurrent(event, source) },
  isDraft: {
    type: "Boolean!",
    resolve: ({ year }, _, source) => year > getSite(source).currentEdition,
  },
  dates: {
    type: "String!",
    resolve: ({ days }, _, source) => getLocale(source).dates.days(days ?? []),
  },
  endsAt: {
    type: "Float",
    resolve: (event, _, source) => {
      const end = getLastEnd(listTimedSessions(source, event));
      return Number.isFinite(end) ? end : readDeadline(event.days?.at(-1) ?? "", getZone(event))?.until;
    },
  },
  bannerIsSample: { type: "Boolean!", resolve: ({ banner }) => isSampleImage(banner) },
  home: { type: "HomeJson", resolve: ({ year }, _, source) => findEntry(source, "home", { year }) },
  heroActions: { type: "[HeroAction!]!", resolve: listHeroActions },
  counts: { type: "EditionCounts!", resolve: (event) => event },
  paths: { type: "EditionPaths!", resolve: (event) => event },
  committeeGroups: {
    type: "[CommitteeGroup!]!",
    args: { first: "Int" },
    resolve: ({ year }, { first }: First, source) =>
      groupCommittee(getList<Member>(source, "committee", year), first ?? undefined),
  },
};

export const editionTypes: TypeFields = {
  EventJson: editionFields,
  EditionCounts: countFields,
  EditionPaths: {
    schedule: createPathField("schedule"),
    speakers: createPathField("speakers"),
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
    section: { type: "String" },
    isCompact: { type: "Boolean!" },
    members: { type: "[CommitteeJson!]!" },
  },
  CommitteeJson: personFields,
  HomeJsonMessages: personFields,
};

export const galleryTypes: TypeFields = {
  EventJson: { gallery: listField("GalleryPhoto", listGalleryPhotos) },
  GalleryPhoto: {
    alt: { type: "String!" },
    caption: { type: "String" },
    sample: { type: "Boolean!" },
    photo: { type: "Photo", resolve: ({ file }: GalleryPhoto, _, source) => source.photo(file, "GALLERY") },
  },
};
