import { eventOf, type Fields, siteOf } from "../source";

/** Where page queries begin. */
export const rootFields: Fields<unknown> = {
  build: {
    type: "Publication!",
    resolve: (_, __, { nodeModel }) => nodeModel.findOne({ type: "Publication" }),
  },
  settings: { type: "SiteJson!", resolve: (_, __, context) => siteOf(context) },
  edition: {
    type: "EventJson!",
    args: { year: "Int" },
    resolve: async (_, { year }: { year?: number }, context) =>
      eventOf(context, year ?? (await siteOf(context)).currentEdition),
  },
};
