import { statSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { filesUnder } from "./files-under";

const WITHOUT_QUERIES = ["cli", "content", "editor", "host", "import", "node"].map(
  (folder) => path.resolve("src", folder) + path.sep,
);

/** At every build Gatsby parses all of src/ in search of queries. For the folders that no page may import, it gets an empty text. */
export const preprocessSource: GatsbyNode["preprocessSource"] = ({ filename }) =>
  WITHOUT_QUERIES.some((folder) => path.resolve(filename).startsWith(folder)) ? "export {};" : undefined;

/** Whether any code has changed since the queries' types were written. They do not depend on the content. */
export function queryTypesAreStale(): boolean {
  const changedAt = (file: string): number => statSync(`src${file}`, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const written = changedAt("/gatsby-types.d.ts");
  return filesUnder("src").some((file) => changedAt(file) > written);
}
