import type { GatsbyNode } from "gatsby";

/**
 * gatsby-transformer-json takes every JSON file, and fails on a comment. This hands it nothing in their place:
 * it reads the clean copies of src/node/clean-json.ts. It is a plugin because the site's own hooks run last.
 */
export const onCreateNode: GatsbyNode["onCreateNode"] = ({ node: { internal } }) => {
  if (internal.type === "File" && internal.mediaType === "application/json") internal.content = "null";
};
