// Tells which files of a whole copy of our repository are ours. A copy made with "Use this template" shares no commit
// with us, so files are known by the hash that Git gives their contents.
import fs from "node:fs";
import path from "node:path";
import { readJsonFile } from "../../content/read/json-file";
import { ProblemList } from "../../content/problem";
import { blobHash } from "../../lib/editor";
import { diskFolder } from "../../node/disk/disk-folder";
import { git } from "../../node/disk/last-revised";
import { contentDir } from "../../node/settings";
import { listFiles } from "../build-folder";
import { PACKAGE_ROOT, readManifest } from "../own-package";
import type { Release } from "./release";

/** A line for each file of the releases before the package: its path, and the start of each hash that it has had. */
const FIRST_RELEASES = "src/cli/site/first-releases.txt";

const isContent = (file: string): boolean => /^(data|static)\//.test(file);

/** npm and the build rewrite these by themselves. */
const GENERATED = ["package-lock.json", "src/gatsby-types.d.ts"];

/** A congress's own version of these is in nobody's way. Git LFS, for one, writes to the second. */
const KEPT_IF_CHANGED = ["README.md", ".gitattributes"];

/** Every hash that each file of ours is known to have had, by its path. */
async function collectKnownHashes(
  release: Release,
  firstReleases: string[][],
): Promise<Map<string, string[]>> {
  const known = new Map(firstReleases.map(([file = "", ...hashes]) => [file, hashes]));
  const add = (file: string, hash: string): unknown => known.set(file, [...(known.get(file) ?? []), hash]);
  for (const file of listFiles(release.dir, ["."]))
    add(file.replaceAll(path.sep, "/"), await blobHash(fs.readFileSync(path.join(release.dir, file))));
  if (release.repository) {
    const log = await git(release.repository, [
      "log",
      "-z",
      "-m",
      "--raw",
      "--no-abbrev",
      "--no-renames",
      "--format=",
    ]);
    for (const [, hash = "", file = ""] of log.matchAll(/ (\w+) [AM]\0([^\0]+)/g)) add(file, hash);
  }
  return known;
}

/** Our own repository is the package, and its current edition is our own congress's. */
export function isOwnRepository(site: string): boolean {
  const ownSite = readManifest(site).congress?.ownSite;
  if (!ownSite) return false;
  const [folder, problems] = [diskFolder(contentDir()), new ProblemList()];
  const year = readJsonFile(folder, "site.json", "site", problems).valid?.currentEdition;
  const name = readJsonFile(folder, `${year}/event.json`, "event", problems).valid?.name;
  return name?.split(/\W+/).includes(ownSite) ?? true;
}

/** The files of ours that a whole copy no longer needs. If the congress has changed any, it names them and throws. */
export async function listOurFiles(site: string, release: Release): Promise<string[]> {
  const staged = await git(site, ["ls-files", "-z", "--stage"]);
  if (!staged)
    throw new Error(
      "This copy is not in Git, so a change to it could not be undone. Commit it, and try again.",
    );
  const firstReleases = fs
    .readFileSync(path.join(PACKAGE_ROOT, FIRST_RELEASES), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const known = await collectKnownHashes(release, firstReleases);
  const ours: string[] = [];
  const changed: string[] = [];
  for (const [, hash = "", file = ""] of staged.matchAll(/\d+ (\w+) \d\t([^\0]+)/g)) {
    const hashes = known.get(file);
    if (!hashes || isContent(file)) continue;
    if (GENERATED.includes(file) || hashes.some((each) => hash.startsWith(each))) ours.push(file);
    else if (!KEPT_IF_CHANGED.includes(file)) changed.push(file);
  }
  // A page that they deleted would come back.
  for (const [file = ""] of firstReleases) {
    const isPage = file.startsWith("src/pages/") && fs.existsSync(path.join(release.dir, file));
    if (isPage && !fs.existsSync(path.join(site, file))) changed.push(`${file} (deleted)`);
  }
  if (changed.length === 0) return ours;
  throw new Error(
    [
      "These files of ours were changed in this copy, and an upgrade would lose the changes:",
      ...changed.map((file) => `  ${file}`),
      "Put them back as they were, commit that, and try again. Nothing was changed.",
      ...(release.repository
        ? []
        : ["If the copy was made between two releases, upgrade from the Git URL, which knows every commit."]),
    ].join("\n"),
  );
}
