import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { isDeveloping } from "../settings";
import { writesQueryTypes } from "./query-types";

const isIn = (file: string, folder: string): boolean => path.resolve(file).includes(folder + path.sep);

/** At every build Gatsby parses all of src/ in search of queries. It gets a blank for a file that has none to run. */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename, contents, getNodesByType }) => {
  const makesPages = (): boolean =>
    getNodesByType("SitePage").some(
      ({ component }) => path.resolve(String(component)) === path.resolve(filename),
    );
  const hasNoQuery = !/\bgraphql\s*`|\bexport\b[^=(]*\b(Head|config|getServerData)\b/.test(contents);
  // Gatsby would warn an editor of each template that their content gives no page. Only the types need its query.
  const isSpareTemplate = (): boolean =>
    isIn(filename, path.resolve("src/templates")) &&
    /export function Head/.test(contents) &&
    !/\bfragment\b|useStaticQuery/.test(contents) &&
    !(isDeveloping() || writesQueryTypes() || makesPages());
  return hasNoQuery || isSpareTemplate() ? "export {};" : undefined;
};
