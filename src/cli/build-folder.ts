// Gatsby builds only the folder that it is started in. So a site that holds only its content is built in .cache/site,
// which gets a copy of our code with the site's own src/ added, and links to its static/, public/ and node_modules/.
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../node/disk/files-under";
import { siteRoot } from "../node/settings";
import { detectSiteKind, PACKAGE_ROOT } from "./own-package";

const CODE = /^(package\.json|tsconfig\.json|gatsby-.+|(babel|postcss)\.config\..+|src|plugins|examples)$/;

/** A build writes this file, so a new one is no change of code. */
const GENERATED = path.join("src", "gatsby-types.d.ts");

/** The files that `entries` are or hold, by their paths from `root`. */
export const listFiles = (root: string, entries: string[]): string[] =>
  entries
    .flatMap((entry) => {
      const isFile = fs.statSync(path.join(root, entry), { throwIfNoEntry: false })?.isFile();
      return isFile ? [entry] : filesUnder(path.join(root, entry)).map((file) => path.join(entry, file));
    })
    .sort();

/** The files under `root` that Gatsby needs for a build, apart from the content. */
export function listCode(root: string): string[] {
  const entries = fs.readdirSync(root).filter((name) => CODE.test(name));
  return listFiles(root, entries).filter((file) => file !== GENERATED);
}

/** Gives `target` the `wanted` files, each from the root that it maps to, and removes the others of `present`. */
export function mirrorFiles(target: string, wanted: ReadonlyMap<string, string>, present: string[]): void {
  for (const file of present) if (!wanted.has(file)) fs.rmSync(path.join(target, file));
  for (const [file, root] of wanted) {
    const [from, to] = [path.join(root, file), path.join(target, file)];
    // An unchanged file keeps its date, which spares webpack from compiling it again.
    if (!fs.existsSync(to) || !fs.readFileSync(to).equals(fs.readFileSync(from)))
      fs.cpSync(from, to, { dereference: true });
  }
}

/** Copies our code and the site's own src/ into `folder`, where Gatsby builds a site that has us as a dependency. */
export function copyCode(site: string, folder: string): void {
  const wanted = new Map(listCode(PACKAGE_ROOT).map((file) => [file, PACKAGE_ROOT]));
  for (const file of listFiles(site, ["src", "package-lock.json"])) {
    if (wanted.has(file)) throw new Error(`The package has a file ${file} too. Give yours another name.`);
    wanted.set(file, site);
  }
  mirrorFiles(folder, wanted, listCode(folder));
}

/** Makes the folder in which Gatsby and the editor's bundler find our code the working folder. */
export function enterBuildFolder(): void {
  const site = siteRoot();
  if (detectSiteKind(site) === "whole copy") return;
  const folder = path.join(site, ".cache", "site");
  fs.mkdirSync(folder, { recursive: true });
  copyCode(site, folder);
  // Gatsby would drop its cache by itself once public/ is gone, but here it always finds the link.
  if (!fs.existsSync(path.join(site, "public")))
    fs.rmSync(path.join(folder, ".cache"), { recursive: true, force: true });
  for (const name of ["node_modules", "static", "public"]) {
    const [link, target] = [path.join(folder, name), path.join(site, name)];
    fs.mkdirSync(target, { recursive: true });
    if (fs.existsSync(link) && fs.realpathSync(link) === fs.realpathSync(target)) continue;
    if (fs.lstatSync(link, { throwIfNoEntry: false })) fs.unlinkSync(link);
    // A junction needs no privileges on Windows, and is a plain symbolic link elsewhere.
    fs.symlinkSync(target, link, "junction");
  }
  process.env.CONGRESS_SITE_ROOT = site;
  process.chdir(folder);
}
