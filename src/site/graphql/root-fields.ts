import type { Site } from "../../content/model";
import { SERVICE_WORKER_PATH } from "../../lib/addresses/routes";
import { getSiteAddress, getEvent, findEntry, getPublication, getSite } from "../source";
import type { TypeFields } from "./field";

/** Where page queries begin. */
export const rootTypes: TypeFields = {
  Query: {
    build: { type: "Publication!", resolve: (_, __, source) => getPublication(source) },
    settings: { type: "SiteJson!", resolve: (_, __, source) => getSite(source) },
    mainAddresses: {
      type: "[String!]!",
      resolve: (_, __, source) => findEntry<{ paths: string[] }>(source, "addresses")?.paths ?? [],
    },
    edition: {
      type: "EventJson!",
      args: { year: "Int" },
      resolve: (_, { year }: { year?: number }, source) =>
        getEvent(source, year ?? getSite(source).currentEdition),
    },
  },
  SiteJson: {
    unlisted: { type: "[String!]!", resolve: ({ unlisted = [] }: { unlisted?: string[] }) => unlisted },
    serviceWorker: {
      type: "String",
      resolve: ({ offline }: Site, _, source) =>
        offline ? getSiteAddress(source, SERVICE_WORKER_PATH) : null,
    },
  },
  Publication: {
    url: { type: "String" },
    year: { type: "Int!", resolve: (_, __, source) => new Date(source.now()).getUTCFullYear() },
    previewClock: { type: "Boolean!" },
    problems: { type: "String" },
  },
  Photo: {
    hash: { type: "String!" },
    width: { type: "Int!" },
    height: { type: "Int!" },
    widths: { type: "[Int!]!" },
    colour: { type: "String" },
    tone: { type: "String" },
  },
};
