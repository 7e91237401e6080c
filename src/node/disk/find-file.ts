import fs from "node:fs";
import path from "node:path";
import { resolveNamed } from "../../content/read/file-names";

export function isInside(folder: string, target: string): boolean {
  const way = path.relative(folder, target);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** The absolute path of the file that is named from `folder` of the content. Letter case counts, on any system. */
export function findFile(root: string, namedPath: string, folder = ""): string | undefined {
  const file = resolveNamed(folder, namedPath);
  if (file === undefined) return undefined;
  try {
    let found = root;
    for (const part of file.split("/")) {
      const name = fs.readdirSync(found).find((entry) => entry.normalize("NFC") === part);
      if (name === undefined) return undefined;
      found = path.join(found, name);
    }
    const staysInside = isInside(fs.realpathSync(root), fs.realpathSync(found));
    return staysInside && fs.statSync(found).isFile() ? found : undefined;
  } catch {
    return undefined;
  }
}
