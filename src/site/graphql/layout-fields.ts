import { readDeadline } from "../../content/time";
import type { Site } from "../../content/model";
import { SEARCH_PATH } from "../../lib/addresses/routes";
import type { Words } from "../../lib/text/translate";
import type { Locale } from "../locale";
import { getZone } from "../edition-time";
import { detectNetwork, type SocialLink } from "../social-marks";
import { listCallsToAction } from "../calls-to-action";
import {
  type Source,
  type EventEntry,
  getEvent,
  findEntries,
  getList,
  getPublication,
  getSite,
  getSiteAddress,
  getLocale,
} from "../source";
import type { FieldResolvers, TypeFields } from "./field";

const eventFields: FieldResolvers<EventEntry> = {
  callsToAction: {
    type: "[CallToAction!]!",
    resolve: (event, _, source) => listCallsToAction(event, getLocale(source)),
  },
  announcementEnds: {
    type: "Float",
    resolve: (event) => readDeadline(event.announcementUntil ?? "", getZone(event))?.until,
  },
};

/**
 * Counts the current edition's dates that have passed. Gatsby rebuilds a page only when its data changes, so this
 * number forces a rebuild whenever a <During> would show something else to visitors without JavaScript.
 */
function countPassedDates(source: Source): number {
  const event = getEvent(source, getSite(source).currentEdition);
  const lists = [getList(source, "dates", event.year), getList(source, "fees", event.year)];
  const texts = JSON.stringify([event, lists]).match(/(?<=")\d{4}-\d\d-\d\d[^"]*/g) ?? [];
  const deadlines = texts.flatMap((text) => readDeadline(text, getZone(event)) ?? []);
  const now = source.now();
  return deadlines.flatMap(({ from, until }) => [from, until]).filter((moment) => moment <= now).length;
}

/** The editions that have pages, the newest first. */
function listShownEditions(source: Source): EventEntry[] {
  const { currentEdition } = getSite(source);
  const editions = findEntries<EventEntry>(source, "event");
  return editions
    .filter(({ year }) => getPublication(source).showsDrafts || year <= currentEdition)
    .reverse();
}

const isSearchWord = (key: string): boolean => key.startsWith("siteSearch.");

const pickWords = (words: Words, isWanted: (key: string) => boolean): Words =>
  Object.fromEntries(Object.entries(words).filter(([key]) => isWanted(key)));

export const layoutTypes: TypeFields = {
  SiteJson: {
    searchLink: {
      type: "SearchLink",
      resolve({ search }: Site, _, source) {
        if (!search) return null;
        const { t } = getLocale(source);
        const to = getSiteAddress(source, SEARCH_PATH);
        return { to, title: t("siteSearch.title"), label: t("siteSearch.label") };
      },
    },
  },
  SearchLink: { to: { type: "String!" }, title: { type: "String!" }, label: { type: "String!" } },
  EventJson: eventFields,
  SiteJsonSocial: {
    mark: {
      type: "String",
      resolve(link: SocialLink, _, source) {
        const network = detectNetwork(link);
        return network && source.icon(network);
      },
    },
  },
  CallToAction: {
    kind: { type: "String!" },
    label: { type: "String!" },
    url: { type: "String" },
    from: { type: "Float" },
    until: { type: "Float" },
  },
  DateNames: {
    dates: { type: "[String!]!" },
    shortDates: { type: "[String!]!" },
    weekdays: { type: "[String!]!" },
    digits: { type: "String!" },
  },
  Locale: {
    language: { type: "String!" },
    direction: { type: "String!" },
    // A translated page may still have headings in the main language.
    joinedScript: {
      type: "Boolean!",
      resolve: ({ joinedScript }: Locale, _, source) =>
        joinedScript || getLocale(source.inLanguage(undefined)).joinedScript,
    },
    // Every page carries `words`, so the words that only the search page shows are a field of their own.
    words: {
      type: "JSON!",
      resolve: ({ words }: Locale) => pickWords(words, (key) => !isSearchWord(key) && key !== "bar.language"),
    },
    searchWords: { type: "JSON!", resolve: ({ words }: Locale) => pickWords(words, isSearchWord) },
    dateNames: { type: "DateNames!" },
  },
  Query: {
    momentsPassed: { type: "Int!", resolve: (_, __, source) => countPassedDates(source) },
    locale: { type: "Locale!", resolve: (_, __, source) => getLocale(source) },
    editions: { type: "[EventJson!]!", resolve: (_, __, source) => listShownEditions(source) },
  },
};
