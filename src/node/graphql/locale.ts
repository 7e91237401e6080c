import { ProblemList } from "../../content/problem";
import { readJsonFile } from "../../content/read/json-file";
import type { Words } from "../../lib/translate";
import { diskFolder } from "../disk/disk-folder";
import { createLocale, type Locale } from "../../site/locale";
import { memoise } from "../../lib/memoise";
import { contentDir } from "../settings";
import { cacheScope } from "../gatsby/node-source";
import { type Context, siteOf } from "../../site/source";

// words.json is no node. It is part of the Publication node's digest, on which every query depends.
const readLocale = memoise((_scope: object, language?: string): Locale => {
  const words = readJsonFile(diskFolder(contentDir()), "words.json", "words", new ProblemList());
  return createLocale(language, words.value as Words | undefined);
});

/** The site's language, words and dates, for a resolver that writes a text. */
export async function localeOf(context: Context): Promise<Locale> {
  return readLocale(cacheScope(context), (await siteOf(context)).language);
}
