import fs from "node:fs";
import path from "node:path";
import { resolveNamed } from "../../content/read/file-names";

export function isInside(folder: string, target: string): boolean {
  const way = path.relative(folder, target);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/** Files are named from the content folder itself or from a folder directly inside it. */
const contentFolderOf = (baseDir: string): string =>
  [baseDir, path.dirname(baseDir)].find((dir) => fs.existsSync(path.join(dir, "site.json"))) ?? baseDir;

/** The absolute path of the file that a content file names. Letter case counts, whatever the file system. */
export function findFile(baseDir: string, namedPath: string): string | undefined {
  const root = contentFolderOf(path.resolve(baseDir));
  const file = resolveNamed(path.relative(root, baseDir).replaceAll("\\", "/"), namedPath);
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
