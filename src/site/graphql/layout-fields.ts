import type { Site } from "../../content/model";
import { paletteCss } from "../../content/palette";
import { readDeadline } from "../../content/time";
import { isDeveloping } from "../../node/gatsby/checked-content";
import { zoneOf } from "../edition-time";
import { socialMark } from "../social-marks";
import { callsToAction } from "../calls-to-action";
import { buildTime } from "../../node/gatsby/node-source";
import { localeOf } from "../../node/graphql/locale";
import {
  type Context,
  type EventNode,
  eventOf,
  type Fields,
  findEntries,
  listOf,
  siteOf,
  type TypeFields,
} from "../source";

const eventFields: Fields<EventNode> = {
  callsToAction: {
    type: "[CallToAction!]!",
    resolve: async (event, _, context) => callsToAction(event, await localeOf(context)),
  },
  announcementEnds: {
    type: "Float",
    resolve: (event) => readDeadline(event.announcementUntil ?? "", zoneOf(event))?.until,
  },
};

const siteFields: Fields<Site> = {
  paletteCss: { type: "String!", resolve: ({ theme }) => paletteCss(theme) },
};

/**
 * How many of the current edition's dates have begun or passed. Gatsby writes a page again only when its data changes,
 * and this changes just when the build's clock would show a visitor without script something else (see <During>).
 */
async function momentsPassed(context: Context): Promise<number> {
  const event = await eventOf(context, (await siteOf(context)).currentEdition);
  const lists = [await listOf(context, "dates", event.year), await listOf(context, "fees", event.year)];
  const texts = JSON.stringify([event, lists]).match(/(?<=")\d{4}-\d\d-\d\d[^"]*/g) ?? [];
  const deadlines = texts.flatMap((text) => readDeadline(text, zoneOf(event)) ?? []);
  const now = buildTime(context);
  return deadlines.flatMap(({ from, until }) => [from, until]).filter((moment) => moment <= now).length;
}

/** The editions that have pages, the newest first. */
async function shownEditions(context: Context): Promise<EventNode[]> {
  const { currentEdition } = await siteOf(context);
  const editions = await findEntries<EventNode>(context, "event");
  return editions.filter(({ year }) => isDeveloping() || year <= currentEdition).reverse();
}

export const layoutTypes = (): TypeFields => ({
  EventJson: eventFields,
  SiteJson: siteFields,
  SiteJsonSocial: { mark: { type: "String", resolve: socialMark } },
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
    joinedScript: { type: "Boolean!" },
    words: { type: "JSON!" },
    dateNames: { type: "DateNames!" },
  },
  Query: {
    momentsPassed: { type: "Int!", resolve: (_, __, context) => momentsPassed(context) },
    locale: { type: "Locale!", resolve: (_, __, context) => localeOf(context) },
    editions: { type: "[EventJson!]!", resolve: (_, __, context) => shownEditions(context) },
  },
});
