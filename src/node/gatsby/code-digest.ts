import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { filesUnder } from "../disk/files-under";
import { memoise } from "../../lib/util/memoise";
import path from "node:path";
import { contentDir, DEMO_DIR } from "../settings";

/** The queries' types depend on the code alone. A build of the demo writes them if any code is newer than they are. */
export const writesQueryTypes = memoise((): boolean => {
  if (contentDir() !== path.resolve(DEMO_DIR)) return false;
  const getChangeTime = (file: string): number =>
    statSync(`src${file}`, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const written = getChangeTime("/gatsby-types.d.ts");
  return filesUnder("src").some((file) => getChangeTime(file) > written);
});

/** A hash of these source files, and of all in these folders. */
export const hashFolders = memoise((...entries: string[]): string => {
  const hash = createHash("sha256");
  for (const entry of entries) {
    const files = statSync(entry).isFile() ? [""] : filesUnder(entry).sort();
    for (const file of files) hash.update(file).update(readFileSync(entry + file));
  }
  return hash.digest("hex");
});

/**
 * Hashes the code that turns content into GraphQL data. Gatsby notices changes to gatsby-node.ts, but not to the
 * files that it imports.
 */
export const hashCode = (): string => hashFolders("src/content", "src/lib", "src/site", "src/node");
