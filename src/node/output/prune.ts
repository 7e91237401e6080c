import { existsSync, readdirSync, readFileSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { PHOTOS_PATH } from "../../lib/photo-files";

/** The files under `root`, as site paths such as "/a/b.html". */
export function filesUnder(root: string, folder = ""): string[] {
  if (!existsSync(path.join(root, folder))) return [];
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** The hashed files (photos, lazy scripts, the font) whose hash stands in one of the `referrers`. */
export function hashedFilesUsedBy(root: string, referrers: readonly string[]): string[] {
  const hash = /[0-9a-f]{16,}/g;
  const used = new Set(
    referrers.flatMap((file) => readFileSync(path.join(root, file), "utf8").match(hash) ?? []),
  );
  return filesUnder(root)
    .filter(
      (file) =>
        ["/", "/static", PHOTOS_PATH].includes(path.posix.dirname(file)) && !file.endsWith(".partial"),
    )
    .filter((file) => used.has(file.match(hash)?.pop() ?? ""));
}

/**
 * Deletes all but `keep`. Gatsby leaves the files of earlier builds in public/, and deleting the folder beforehand
 * would make it throw away its cache.
 */
export function prune(root: string, keep: readonly string[]): void {
  // Real paths, because a file system that ignores case may hold a kept file under an earlier spelling.
  const kept = new Set(
    keep
      .map((file) => path.join(root, file))
      .filter(existsSync)
      .map((file) => realpathSync.native(file)),
  );

  function sweep(folder: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) {
        sweep(file);
        if (readdirSync(file).length === 0) rmdirSync(file);
      } else if (!kept.has(file)) {
        rmSync(file);
      }
    }
  }
  sweep(realpathSync.native(root));
}
