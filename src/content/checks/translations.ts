import { groupBy } from "../../lib/util/group-by";
import type { Language } from "../content";
import { loadTranslation, overrideWords } from "../languages";
import type { MarkdownPage } from "../markdown-pages/page";
import { hashPage } from "../markdown-pages/page-text";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { getLastKey } from "../read/json-path";
import { locateStart } from "../read/text-file";
import type { SiteMap } from "../site-map";
import type { SiteView } from "../site-map/view";
import type { LanguageFiles } from "../translations/read";
import { toLookupKey } from "../translations/texts";
import { memoise } from "../../lib/util/memoise";
import { resolvePageLinks } from "./page-links";
import { checkWords } from "./site";

/** Each translation with its position in the file, by its text. */
const indexTranslations = memoise(({ valid = [] }: JsonFile<"translations">) =>
  groupBy(
    valid.flatMap((entry, index) =>
      entry?.text && entry.translation ? { text: entry.text, translation: entry.translation, index } : [],
    ),
    ({ text }) => toLookupKey(text),
  ),
);

const findTranslation = (
  translations: JsonFile<"translations">,
  text: string,
): { translation: string; index: number } | undefined =>
  indexTranslations(translations).get(toLookupKey(text))?.[0];

function checkRepeats(translations: JsonFile<"translations">, problems: ProblemList): void {
  for (const [first, ...others] of indexTranslations(translations).values()) {
    const other = others.find(({ translation }) => translation !== first?.translation);
    if (!first || !other) continue;
    problems.error(translations.locate(other.index, "text"), "translated-twice", {
      text: first.text,
      other: translations.locate(first.index, "text"),
    });
  }
}

/** The fields that tell the columns and rows of a table apart. Two with one name would become one. */
export const DISTINCT_KEYS = ["room", "category", "period"];

function checkDistinct(json: JsonFile, translations: JsonFile<"translations">, problems: ProblemList): void {
  for (const key of DISTINCT_KEYS) {
    const texts = new Set(json.mentions.flatMap(({ path, text }) => (getLastKey(path) === key ? text : [])));
    const getShown = (text: string): string => findTranslation(translations, text)?.translation ?? text;
    for (const [first = "", ...others] of groupBy(texts, (text) => getShown(text).toLowerCase()).values()) {
      const second = others.find((text) => text.toLowerCase() !== first.toLowerCase());
      const found = second && (findTranslation(translations, second) ?? findTranslation(translations, first));
      if (!found) continue;
      const values = { texts: [first, second], translation: found.translation };
      problems.error(translations.locate(found.index, "translation"), "same-translation", values);
    }
  }
}

/**
 * The translations of a file's Markdown fields, in the shape of that file, so that their links and pictures are checked
 * as the originals' are. Problems are located in the file of translations.
 */
export function selectTranslatedMarkdown(json: JsonFile, { translations }: LanguageFiles): JsonFile {
  const mentions = json.mentions.flatMap((mention) => {
    const found = mention.holds === "markdown" && findTranslation(translations, mention.text);
    return found ? { ...mention, text: found.translation, path: [found.index, "translation"] } : [];
  });
  const distinct = new Map(mentions.map((mention) => [mention.path[0], mention]));
  return { ...json, mentions: [...distinct.values()], samples: [], locate: translations.locate };
}

/**
 * A translation's links may name the pages and anchors of its own language, or those of the main one. The anchors of an
 * outdated translation still count, so that changing one page makes no error in the translation of another.
 */
function resolveTranslatedLinks(
  { pages, outdatedPages }: LanguageFiles,
  view: SiteView,
  problems: ProblemList,
): void {
  const addAnchors = (page: MarkdownPage, other?: MarkdownPage): MarkdownPage => ({
    ...page,
    anchors: [...page.anchors, ...(other?.anchors ?? [])],
  });
  const originals = view.pages.map((page) =>
    addAnchors(page, pages.get(page.file) ?? outdatedPages.get(page.file)),
  );
  const translated = view.pages.flatMap((page) => {
    const translation = pages.get(page.file);
    // The copy shares its `links` with the translation, so what is resolved here reaches the site.
    return translation ? addAnchors(translation, page) : [];
  });
  resolvePageLinks({ ...view, pages: [...originals, ...translated] }, problems, translated);
}

/** Chooses "/es", or "/es-2" if the content has pages of its own under "/es/", which keep their addresses. */
function chooseBase(code: string, { routes }: SiteMap, problems: ProblemList): string {
  const pages = new Set(routes.flatMap(({ path, template }) => (template ? path.toLowerCase() : [])));
  const findObstacle = (base: string): (typeof routes)[number] | undefined =>
    routes.find(
      ({ path, template, context }) =>
        path.toLowerCase().startsWith(`${base}/`) &&
        context?.redirect === undefined &&
        (template !== undefined || pages.has(path.toLowerCase().slice(base.length))),
    );
  const usual = `/${code.toLowerCase()}`;
  const obstacle = findObstacle(usual);
  if (!obstacle) return usual;
  let base = `${usual}-2`;
  while (findObstacle(base)) base += "-2";
  const file = obstacle.context?.file;
  problems.warning(locateStart(typeof file === "string" ? file : "site.json"), "displaced-language", {
    path: obstacle.path,
    code,
    base,
  });
  return base;
}

function reportOutdatedPages({ outdatedPages }: LanguageFiles, view: SiteView, problems: ProblemList): void {
  for (const { file, source } of view.pages) {
    const translation = outdatedPages.get(file);
    if (!translation) continue;
    const values = { original: file, version: hashPage(source) };
    problems.warning(locateStart(translation.file), "outdated-translation", values);
  }
}

/** Checks one language's files, and returns what `translateContent` needs of them. */
export async function checkLanguage(
  files: LanguageFiles,
  view: SiteView,
  map: SiteMap,
  problems: ProblemList,
): Promise<Language> {
  const { code, translations, words, pages, outdatedPages } = files;
  checkWords(words, problems);
  checkRepeats(translations, problems);
  for (const { json } of view.editions)
    for (const list of [json.schedule, json.fees]) checkDistinct(list, translations, problems);
  resolveTranslatedLinks(files, view, problems);
  reportOutdatedPages(files, view, problems);
  const texts = [...indexTranslations(translations)].map(
    ([text, [first]]) => [text, first?.translation ?? text] as const,
  );
  return {
    code,
    base: chooseBase(code, map, problems),
    texts: new Map(texts),
    words: overrideWords(
      (await loadTranslation(code))?.words ?? {},
      (words.value ?? {}) as Language["words"],
    ),
    pages,
    outdatedPages,
  };
}
