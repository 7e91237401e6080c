import type { GatsbyNode } from "gatsby";
import { refreshCleanNodes } from "./clean-json";
import { createBuildNodes } from "./graphql/dependencies";

export const sourceNodes: GatsbyNode["sourceNodes"] = async (args) => {
  createBuildNodes(args);
  await refreshCleanNodes(args);
};
