// gatsby-transformer-json reads only strict JSON in UTF-8, and editors' files may hold comments, another encoding or
// unknown keys. So it is pointed at a copy of what the checker accepted.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Content } from "../../content/content";
import { listVersions } from "../../content/translations/translate";
import { groupBy } from "../../lib/util/group-by";
import { listEntries, listMovedRoutes, type Publication } from "../../site/entries";
import { describeLanguages } from "../../site/languages";
import { currentAddress } from "../address";
import { contentDir, DEMO_DIR, isDeveloping } from "../settings";
import { hashCode } from "./code-digest";

export const COPY_DIR = path.resolve(".cache/checked-content");

/** Gatsby stores a file's node again for each entry in it, so one file for a long list would take quadratic time. */
const ENTRIES_PER_FILE = 25;

function describePublication(
  content: Content | undefined,
  problems: string | undefined,
): Publication & { digest: unknown } {
  const { url, pathPrefix } = currentAddress();
  return {
    url,
    languages: content && describeLanguages(content),
    moved: content && listMovedRoutes(content),
    showsDrafts: isDeveloping(),
    previewClock: isDeveloping() || (contentDir() === path.resolve(DEMO_DIR) && !url),
    problems,
    // Every query depends on this entry, and must run again when any of these changes.
    digest: [hashCode(), contentDir(), pathPrefix, isDeveloping() && Date.now()],
  };
}

/** Writes files such as speakers.2030.0.json. Gatsby reads again only those whose text has changed. */
export function writeCheckedCopy(content: Content | undefined, problems: string | undefined): void {
  const files = new Map<string, object>();
  for (const version of content ? listVersions(content) : []) {
    for (const [kind, entries] of listEntries(version.content, isDeveloping())) {
      // Translations get a node type of their own, so that a query for `allSpeakersJson` finds each speaker once.
      const list = version.code && `${version.code}.${kind}`;
      const getFileName = ({ year = 0, position = 0 }: { year?: number; position?: number }): string =>
        `${list ? `translated.${list}` : kind}.${year}.${Math.floor(position / ENTRIES_PER_FILE)}.json`;
      const labelled = list ? entries.map((entry) => ({ ...entry, translatedList: list })) : entries;
      for (const [name, part] of groupBy(labelled, getFileName)) files.set(name, part);
    }
  }
  files
    .set("publication.json", describePublication(content, problems))
    .set("clock.json", { now: Date.now() });

  mkdirSync(COPY_DIR, { recursive: true });
  for (const name of readdirSync(COPY_DIR)) if (!files.has(name)) rmSync(path.join(COPY_DIR, name));
  for (const [name, value] of files) {
    const [file, text] = [path.join(COPY_DIR, name), JSON.stringify(value)];
    if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
    // `develop` watches the folder, and must never find half a file there.
    writeFileSync(`${COPY_DIR}.partial`, text);
    renameSync(`${COPY_DIR}.partial`, file);
  }
}
