import fs from "node:fs";
import path from "node:path";

export function isInside(folder: string, target: string): boolean {
  const way = path.relative(folder, target);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

/**
 * The path inside the content folder that a file in `folder` means by `named`, in NFC since a Mac stores
 * accents apart from their letters. Undefined when it leads out of the content folder.
 */
export function resolveNamed(folder: string, named: string): string | undefined {
  const slashed = named.replaceAll("\\", "/");
  if (/^(\/|[a-z][a-z\d+.-]*:\/)/i.test(slashed)) return undefined;
  const file = path.posix.join(folder, slashed).normalize("NFC");
  return file.split("/")[0] === ".." ? undefined : file;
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
