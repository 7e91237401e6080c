import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { isDeveloping } from "../settings";
import { writesQueryTypes } from "./query-types";

/** Gatsby would warn an editor of each template that their content gives no page, so it is shown a blank file. */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename, contents, getNodesByType }) => {
  const file = path.resolve(filename);
  const isTemplate =
    file.startsWith(path.resolve("src/templates") + path.sep) && /export function Head/.test(contents);
  const isNeeded = (): boolean =>
    /\bfragment\b|useStaticQuery/.test(contents) ||
    isDeveloping() ||
    writesQueryTypes() ||
    getNodesByType("SitePage").some(({ component }) => path.resolve(String(component)) === file);
  return isTemplate && !isNeeded() ? "export {};" : undefined;
};
