import type { GatsbyNode, Node } from "gatsby";
import { readCleanJson } from "../content/read/json-file";
import { contentDir } from "../content/settings";

/** While a file is broken in `develop`, its last good version keeps the page queries running. */
const lastGood = new Map<string, string>();

/** A list's entries get their place and every entry its edition, since nodes have neither order nor folder. */
function cleanJson(file: string): string | undefined {
  const read = readCleanJson(contentDir(), file);
  if (!read) return undefined;
  const { value, year } = read;
  if (!Array.isArray(value)) return JSON.stringify({ ...(value as object), year });
  return JSON.stringify(value.map((entry: object, position) => ({ ...entry, year, position })));
}

export const shouldOnCreateNode: GatsbyNode["shouldOnCreateNode"] = ({ node }) =>
  (node as Node).internal.mediaType === "application/json";

/** Hands gatsby-transformer-json what the checker accepted: strict JSON without unknown keys, or nothing. */
export const onCreateNode: GatsbyNode["onCreateNode"] = ({ node }) => {
  const file = String(node.relativePath);
  const json = cleanJson(file) ?? lastGood.get(file) ?? "null";
  lastGood.set(file, json);
  node.internal.content = json;
};
