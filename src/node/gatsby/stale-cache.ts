import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { RECORD_FILE } from "../output/prune";
import { getPublicPath } from "../output/public-folder";
import { hashFolders } from "./code-digest";

const STAMP_FILE = ".cache/made-with";

/** Describes what invalidates the cache without Gatsby noticing: the project's folder and the installed packages. */
export const describeInstallation = (): string =>
  `${process.cwd()} ${hashFolders(...["package-lock.json"].filter((file) => existsSync(file)))}`;

/**
 * A site with no record of its files was built by the first release, or lost the record when it was copied. Its stale
 * pages must not stay published, but nothing tells them from files that someone added, so all are moved and none is
 * deleted. Returns the folder that has them now, if there was such a site.
 */
export function setAsideUnrecordedSite(root: string): string | undefined {
  const has = (file: string): boolean => existsSync(path.join(root, file));
  if (!has("/page-data/app-data.json") || has(RECORD_FILE)) return undefined;
  const kept = mkdtempSync(`${path.resolve(root)}-before-upgrade-`);
  const names = readdirSync(root).filter((name) => !name.startsWith("."));
  // A rename would fail where public/ is on another disk. Nothing is removed until all is copied.
  for (const name of names)
    cpSync(path.join(root, name), path.join(kept, name), { recursive: true, verbatimSymlinks: true });
  for (const name of names) rmSync(path.join(root, name), { recursive: true });
  return kept;
}

/**
 * Makes Gatsby empty its cache after an upgrade or a move. `gatsby clean` is not used, because it also deletes
 * public/.
 */
export const onPreInit: GatsbyNode["onPreInit"] = ({ store, reporter }) => {
  const kept = setAsideUnrecordedSite(getPublicPath("/"));
  if (kept) {
    reporter.warn(
      `public/ held a site with no record of its files, which is now in ${path.basename(kept)}/. ` +
        "Move any files of your own from there to static/, then delete that folder.",
    );
  } else if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, "utf8") === describeInstallation()) return;
  // Gatsby's next step starts afresh if it finds no record of the plugins that made the cache.
  store.dispatch({ type: "UPDATE_PLUGINS_HASH", payload: "" });
};

/** Call it only once Gatsby has emptied the cache, if it was going to. */
export const stampCache = (): void => writeFileSync(STAMP_FILE, describeInstallation());
