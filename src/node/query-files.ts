import { statSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { filesUnder } from "./files-under";

/** The code that no page may import, and a plugin whose bundles are larger than all our pages. */
const WITHOUT_QUERIES = [
  ...["cli", "content", "editor", "host", "import", "node"].map((folder) => path.resolve("src", folder)),
  path.join("node_modules", "gatsby-plugin-image"),
];

/** At every build Gatsby parses src/ and the plugins in search of queries. Where there are none, it gets a blank. */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename }) =>
  WITHOUT_QUERIES.some((folder) => path.resolve(filename).includes(folder + path.sep))
    ? "export {};"
    : undefined;

/** Whether any code has changed since the queries' types were written. They do not depend on the content. */
export function queryTypesAreStale(): boolean {
  const changedAt = (file: string): number => statSync(`src${file}`, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const written = changedAt("/gatsby-types.d.ts");
  return filesUnder("src").some((file) => changedAt(file) > written);
}
