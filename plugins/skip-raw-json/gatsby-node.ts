import type { GatsbyNode, Node } from "gatsby";

/**
 * gatsby-transformer-json takes every JSON file, and fails on a comment. This hands it nothing in their place:
 * it reads the clean copies of src/node/clean-json.ts. It is a plugin because the site's own hooks run last.
 */
export const onCreateNode: GatsbyNode["onCreateNode"] = ({ node }) => {
  node.internal.content = "null";
};

export const shouldOnCreateNode: GatsbyNode["shouldOnCreateNode"] = ({ node }) => {
  const { type, mediaType } = (node as Node).internal;
  return type === "File" && mediaType === "application/json";
};
