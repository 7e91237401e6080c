import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { GatsbyNode } from "gatsby";
import { RECORD_FILE } from "../output/prune";
import { publicFile } from "../output/public-folder";
import { hashFolders } from "./code-digest";

const STAMP_FILE = ".cache/made-with";

/** What a cache depends on that Gatsby does not watch: it holds absolute paths, and the work of every package. */
export const describeInstallation = (): string =>
  `${process.cwd()} ${hashFolders(...["package-lock.json"].filter((file) => existsSync(file)))}`;

/** Has Gatsby empty its cache after an upgrade or a move. `gatsby clean` would also delete all of public/. */
export const onPreInit: GatsbyNode["onPreInit"] = ({ store }) => {
  // The first release kept no record of its files, since all in public/ were its own.
  if (existsSync(publicFile("/page-data/app-data.json")) && !existsSync(publicFile(RECORD_FILE))) {
    for (const name of readdirSync(publicFile("/")).filter((each) => !each.startsWith(".")))
      rmSync(publicFile(name), { recursive: true });
  } else if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, "utf8") === describeInstallation()) return;
  // Gatsby's next step starts afresh if it finds no record of the plugins that made the cache.
  store.dispatch({ type: "UPDATE_PLUGINS_HASH", payload: "" });
};

/** Call it only once Gatsby has emptied the cache, if it was going to. */
export const stampCache = (): void => writeFileSync(STAMP_FILE, describeInstallation());
