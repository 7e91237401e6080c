import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { PHOTOS_PATH } from "../../lib/media/photo-files";
import { filesUnder } from "../disk/files-under";

/**
 * The list of the files that the build wrote. It is in public/ because it must survive when Gatsby empties its
 * cache.
 */
export const RECORD_FILE = "/.build-record";

/** The list is published, so it holds hashes of the paths. Otherwise it would reveal files that nothing links to. */
const hashPath = (file: string): string =>
  createHash("sha256").update(file.normalize().toLowerCase()).digest("base64url").slice(0, 12);

/** Records files before they are written, so that those of a build that is stopped halfway are still removed later. */
export function recordOwnFiles(root: string, files: readonly string[]): void {
  appendFileSync(path.join(root, RECORD_FILE), files.map((file) => `\n${hashPath(file)}`).join(""));
}

/** Lists the published photos whose hash appears in any of the `referrers` files. */
export function listUsedPhotos(root: string, referrers: readonly string[]): string[] {
  const findHashes = (text: string): string[] => text.match(/[0-9a-f]{16}/g) ?? [];
  const used = new Set(referrers.flatMap((file) => findHashes(readFileSync(path.join(root, file), "utf8"))));
  return filesUnder(root, PHOTOS_PATH).filter(
    (file) => !file.endsWith(".partial") && used.has(findHashes(file)[0] ?? ""),
  );
}

/**
 * Removes empty folders, which Gatsby leaves behind for deleted pages. A folder's name may reveal a removed
 * speaker.
 */
function removeEmptyFolders(parent: string): void {
  for (const entry of readdirSync(parent, { withFileTypes: true }).filter((each) => each.isDirectory())) {
    const folder = path.join(parent, entry.name);
    removeEmptyFolders(folder);
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** Gatsby never deletes the result of a static query that has changed, and it may hold a former team's contacts. */
export const STATIC_QUERIES_PATH = "/page-data/sq/d";

/**
 * Deletes the photos, static queries and files that the last build recorded as ours, unless they are among `ours` now.
 * All else belongs to Gatsby or a plugin. Deleting public/ beforehand would make Gatsby throw its cache away.
 */
export function deleteStaleFiles(root: string, ours: readonly string[]): void {
  const record = path.join(root, RECORD_FILE);
  const before = new Set(existsSync(record) ? readFileSync(record, "utf8").split("\n") : []);
  // Compare real paths, because on a case-insensitive file system a file may still have its old capitalisation.
  const realPath = (file: string): string => realpathSync.native(path.join(root, file));
  const kept = new Set(ours.filter((file) => existsSync(path.join(root, file))).map(realPath));

  for (const file of filesUnder(root)) {
    const wasOurs =
      before.has(hashPath(file)) ||
      [PHOTOS_PATH, STATIC_QUERIES_PATH].some((folder) => file.startsWith(`${folder}/`));
    if (wasOurs && !kept.has(realPath(file))) rmSync(path.join(root, file));
  }
  removeEmptyFolders(root);
  writeFileSync(record, [...new Set(ours.map(hashPath))].sort().join("\n"));
}
