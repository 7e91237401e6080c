import { PHOTO_WIDTHS } from "../../lib/media/photo-files";
import { dateTypes } from "./date-fields";
import { editionTypes, galleryTypes, sponsorTypes } from "./edition-fields";
import type { TypeFields } from "./field";
import { homeTypes } from "./home-fields";
import { languageTypes } from "./language-fields";
import { layoutTypes } from "./layout-fields";
import { lookTypes } from "./look-fields";
import { buildModelTypes } from "./model-types";
import { pageTypes } from "./page-fields";
import { paperTypes } from "./paper-fields";
import { programmeTypes } from "./programme-fields";
import { roomTypes } from "./room-fields";
import type { Site } from "../../content/model";
import { SERVICE_WORKER_PATH } from "../../lib/addresses/routes";
import type { Publication } from "../entries";
import { getLocalAddress, getSiteAddress, getEvent, findEntry, getPublication, getSite } from "../source";

/** Where page queries begin. */
const rootTypes: TypeFields = {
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
    // It is the address of the site in this language, so that any page's path can follow it.
    url: {
      type: "String",
      resolve: ({ url }: Publication, _, source) => url && url + getLocalAddress(source, "/").slice(0, -1),
    },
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

export const ENUMS = `enum PhotoUse { ${Object.keys(PHOTO_WIDTHS).join(" ")} }`;

/** Every type that a page can ask for. Gatsby and the preview each make a schema of them. */
export function buildSiteTypes(): TypeFields {
  const types = buildModelTypes();
  const parts = [
    rootTypes,
    layoutTypes,
    languageTypes,
    lookTypes,
    homeTypes,
    editionTypes,
    galleryTypes,
    programmeTypes,
    dateTypes,
    paperTypes,
    roomTypes,
    sponsorTypes,
    pageTypes,
  ];
  for (const [name, fields] of parts.flatMap((part) => Object.entries(part)))
    types[name] = { ...types[name], ...fields };
  // A layout has all the fields that a query can begin with.
  return { ...types, Layout: types.Query ?? {} };
}
