import type { Site } from "../../content/model";
import { paletteCss } from "../../content/palette";
import { readDeadline } from "../../content/time";
import { isDeveloping } from "../checked-content";
import { zoneOf } from "../edition-time";
import { socialMark } from "../social-marks";
import { callsToAction } from "./calls-to-action";
import { localeOf } from "./locale";
import { type Context, type EventNode, type Fields, findEntries, siteOf, type TypeFields } from "./nodes";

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
    locale: { type: "Locale!", resolve: (_, __, context) => localeOf(context) },
    editions: { type: "[EventJson!]!", resolve: (_, __, context) => shownEditions(context) },
  },
});
