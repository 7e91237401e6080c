import type { Site } from "../../content/model";
import { paletteCss } from "../../content/palette";
import { readMoment } from "../../content/time";
import { registrationState } from "../../lib/registration";
import { isDeveloping } from "../checked-content";
import { instantOf, zoneOf } from "../edition-time";
import { localeOf } from "./locale";
import { type EventNode, type Fields, siteOf, type TypeFields } from "./nodes";
import { jsonTypeName } from "./type-names";

const registrationFields: Fields<EventNode> = {
  registrationOpensOn: {
    type: "String",
    resolve: async (event, _, context) => {
      const date = readMoment(event.registration?.opens ?? "", zoneOf(event))?.toISODate();
      return date && (await localeOf(context)).dates.date(date);
    },
  },
  registrationClosedAtBuild: {
    type: "Boolean!",
    resolve: (event) =>
      registrationState({ closes: instantOf(event.registration?.closes ?? "", event) }, Date.now()) ===
      "closed",
  },
};

const siteFields: Fields<Site> = {
  paletteCss: { type: "String!", resolve: ({ theme }) => paletteCss(theme) },
};

export const layoutTypes = (): TypeFields => ({
  EventJson: registrationFields,
  SiteJson: siteFields,
  DateNames: {
    dates: { type: "[String!]!" },
    shortDates: { type: "[String!]!" },
    weekdays: { type: "[String!]!" },
    digits: { type: "String!" },
  },
  Locale: {
    language: { type: "String!" },
    direction: { type: "String!" },
    words: { type: "JSON!" },
    dateNames: { type: "DateNames!" },
  },
  Query: {
    locale: { type: "Locale!", resolve: (_, __, context) => localeOf(context) },
    editions: {
      type: "[EventJson!]!",
      resolve: async (_, __, context) => {
        const { currentEdition } = await siteOf(context);
        const { entries } = await context.nodeModel.findAll<EventNode>({ type: jsonTypeName("event") });
        return [...entries]
          .filter(({ year }) => isDeveloping() || year <= currentEdition)
          .sort((a, b) => b.year - a.year);
      },
    },
  },
});
