import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { filesUnder } from "./files-under";
import { memoise } from "./memoise";

/** A hash of the source files in these folders. */
export const digestOf = memoise((...folders: string[]): string => {
  const hash = createHash("sha256");
  for (const folder of folders) {
    for (const file of filesUnder(folder).sort()) hash.update(file).update(readFileSync(folder + file));
  }
  return hash.digest("hex");
});

/** Changes with the code that turns content into data. Gatsby watches gatsby-node.ts, but nothing that it imports. */
export const codeDigest = (): string => digestOf("src/content", "src/lib", "src/node");
