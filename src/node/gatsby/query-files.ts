import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { isDeveloping } from "../settings";
import { writesQueryTypes } from "./query-types";

/** The code that no page may import, and a plugin whose bundles are larger than all our pages. */
const WITHOUT_QUERIES = [
  ...["cli", "content", "editor", "host", "import", "node"].map((folder) => path.resolve("src", folder)),
  path.join("node_modules", "gatsby-plugin-image"),
];

const isIn = (file: string, folder: string): boolean => path.resolve(file).includes(folder + path.sep);

/**
 * At every build Gatsby parses src/ and the plugins in search of queries. It gets a blank where there are none, and
 * for a template that this content gives no page, of which it would warn. Only the types need every query.
 */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename, contents, getNodesByType }) => {
  const isUnusedTemplate = (): boolean =>
    isIn(filename, path.resolve("src/templates")) &&
    !/\bfragment\b|useStaticQuery/.test(contents) &&
    !getNodesByType("SitePage").some(
      ({ component }) => path.resolve(String(component)) === path.resolve(filename),
    );
  const needsAll = isDeveloping() || writesQueryTypes();
  const isBlank =
    WITHOUT_QUERIES.some((folder) => isIn(filename, folder)) || (!needsAll && isUnusedTemplate());
  return isBlank ? "export {};" : undefined;
};
