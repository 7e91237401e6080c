import { readMoment } from "../../content/time";
import { formatDate } from "../../lib/dates";
import { registrationState } from "../../lib/registration";
import { WORDS } from "../../lib/words";
import { isDeveloping } from "../checked-content";
import { instantOf, zoneOf } from "../edition-time";
import { type EventNode, type Fields, siteOf, type TypeFields } from "./nodes";
import { jsonTypeName } from "./type-names";

const registrationFields: Fields<EventNode> = {
  registrationOpensOn: {
    type: "String",
    resolve: (event) => {
      const date = readMoment(event.registration?.opens ?? "", zoneOf(event))?.toISODate();
      return date && formatDate(date);
    },
  },
  registrationClosedAtBuild: {
    type: "Boolean!",
    resolve: (event) =>
      registrationState({ closes: instantOf(event.registration?.closes ?? "", event) }, Date.now()) ===
      "closed",
  },
};

export const layoutTypes = (): TypeFields => ({
  EventJson: registrationFields,
  Query: {
    language: { type: "String!", resolve: () => "en" },
    words: { type: "JSON!", resolve: () => WORDS },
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
