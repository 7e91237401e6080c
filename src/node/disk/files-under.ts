import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

/** The files under `root`, as site paths such as "/a/b.html". */
export function filesUnder(root: string, folder = ""): string[] {
  if (!existsSync(path.join(root, folder))) return [];
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}
