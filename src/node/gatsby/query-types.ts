import { statSync } from "node:fs";
import path from "node:path";
import { filesUnder } from "../disk/files-under";
import { memoise } from "../../lib/util/memoise";
import { contentDir, DEMO_DIR } from "../settings";

/** The queries' types depend on the code alone. A build of the demo writes them if any code is newer than they are. */
export const writesQueryTypes = memoise((): boolean => {
  if (contentDir() !== path.resolve(DEMO_DIR)) return false;
  const changedAt = (file: string): number => statSync(`src${file}`, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  const written = changedAt("/gatsby-types.d.ts");
  return filesUnder("src").some((file) => changedAt(file) > written);
});
