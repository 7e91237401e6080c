import type { GatsbyNode } from "gatsby";
import { refreshCleanNodes } from "./gatsby/checked-copy";
import { createBuildNodes } from "./gatsby/node-source";

export const sourceNodes: GatsbyNode["sourceNodes"] = async (args) => {
  createBuildNodes(args);
  await refreshCleanNodes(args);
};
