import path from "node:path";
import { contentDir, DEMO_DIR, siteAddress } from "../settings";
import { contentErrors, isDeveloping } from "../gatsby/checked-content";
import { buildTime } from "../gatsby/node-source";
import { type Context, type Fields, siteOf } from "../../site/source";

const urlOf = async (context: Context): Promise<string | undefined> =>
  siteAddress((await siteOf(context)).url).url;

export const publicationFields: Fields<unknown> = {
  url: { type: "String", resolve: (_, __, context) => urlOf(context) },
  year: { type: "Int!", resolve: (_, __, context) => new Date(buildTime(context)).getFullYear() },
  previewClock: {
    type: "Boolean!",
    resolve: async (_, __, context) =>
      isDeveloping() || (contentDir() === path.resolve(DEMO_DIR) && !(await urlOf(context))),
  },
  problems: { type: "String", resolve: contentErrors },
};
