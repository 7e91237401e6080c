import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { contentDir, DEMO_DIR } from "../../content/settings";
import { currentAddress } from "../../content/address";
import { contentErrors, isDeveloping } from "../checked-content";
import { type Fields, findFiles } from "./nodes";

/**
 * Every page asks for this node, and it changes with every run. So no query result outlives a build, whatever
 * changed: a photo, a setting or the content folder itself. Queries are cheap; photos have a cache of their own.
 */
export const sourceNodes: GatsbyNode["sourceNodes"] = ({ actions, createNodeId }) => {
  return actions.createNode({
    id: createNodeId("publication"),
    internal: { type: "Publication", contentDigest: String(Date.now()) },
  });
};

export const publicationFields: Fields<unknown> = {
  url: { type: "String", resolve: () => currentAddress().url },
  year: { type: "Int!", resolve: () => new Date().getFullYear() },
  previewClock: {
    type: "Boolean!",
    resolve: () => isDeveloping() || (contentDir() === path.resolve(DEMO_DIR) && !currentAddress().url),
  },
  problems: {
    type: "String",
    resolve: async (_, __, context) => {
      // Asking for every file makes `develop` run each page's query again when any of them changes.
      if (isDeveloping()) await findFiles(context, {});
      return contentErrors();
    },
  },
};
