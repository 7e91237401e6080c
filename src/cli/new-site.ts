import fs from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { shellWord } from "../content/wording";
import { addCongressArguments, type CongressOptions, createCongress } from "./create-congress";
import { resolveUserPath } from "./import-files";
import { runCommand } from "./run-command";
import { withRelease } from "./site/release";
import { createFirstFiles, createManifest, readSharedFiles, writeFiles } from "./site/site-files";

type Options = CongressOptions & { from?: string };

/** What a folder holds, apart from what Git or a file manager put into an empty one. */
const listEntries = (dir: string): string[] =>
  fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => ![".git", ".DS_Store"].includes(name)) : [];

async function createSite(folder: string, name: string | undefined, options: Options): Promise<void> {
  const site = resolveUserPath(folder);
  if (listEntries(site).length > 0)
    throw new Error(`${folder} already holds files, so nothing was written. Name a new folder.`);
  const report = await withRelease(options.from, async (release) => {
    const firstMade = fs.mkdirSync(site, { recursive: true });
    // The checks and their messages then see the new site's static/, and name its files from its root.
    process.env.CONGRESS_SITE_ROOT = site;
    try {
      const created = await createCongress(path.join(site, "data"), name, options);
      writeFiles(site, {
        ...createFirstFiles(release),
        ...readSharedFiles(release.dir),
        [release.vendorFile]: release.tarball,
        "package.json": createManifest(release, site, {}),
      });
      return created;
    } catch (error) {
      const made = firstMade ? [firstMade] : listEntries(site).map((entry) => path.join(site, entry));
      for (const each of made) fs.rmSync(each, { recursive: true, force: true });
      throw error;
    }
  });
  console.log(`${report}\n\nTo see the site:\n  cd ${shellWord(folder)}\n  npm install\n  npm start`);
}

runCommand(
  addCongressArguments(new Command("npm run new-site --").argument("<folder>", "the new site's folder"))
    .description("Writes a site that holds only its content. It asks for what is not given.")
    .option("--from <source>", "a tarball or a Git URL of this package (default: this copy of it)")
    .action(createSite),
);
