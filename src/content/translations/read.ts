import type { MarkdownPage } from "../markdown-pages/page";
import { isUpToDate } from "../markdown-pages/page-text";
import type { ProblemList } from "../problem";
import { emptyFile, identify, type JsonFile, readJsonFile } from "../read/json-file";
import { readPageText } from "../read/pages";
import type { ParsedFolder } from "../read/parse-folder";
import { locateStart } from "../read/text-file";
import {
  getTranslationsFile,
  getWordsFile,
  identifyTranslatedPage,
  isSameLanguage,
  nameLanguage,
} from "./files";

/** The parsed files of one of site.json's `languages`, which may have errors. */
export interface LanguageFiles {
  code: string;
  translations: JsonFile<"translations">;
  words: JsonFile<"words">;
  /** Each translation has its original's address and date, and a `file` of its own. The key is the original's file. */
  pages: Map<string, MarkdownPage>;
  /**
   * The translations whose original has changed since, which could state an old deadline or price. They are not
   * published, so their links and pictures need not exist.
   */
  outdatedPages: Map<string, MarkdownPage>;
}

/** The languages beside the main one. People often list the main one too, so it is passed over. */
export function listOtherLanguages(site: {
  language?: string;
  languages?: readonly (string | undefined)[];
}): string[] {
  const [, ...others] = Intl.getCanonicalLocales([
    site.language ?? "en",
    ...(site.languages ?? []).flatMap((code) => code ?? []),
  ]);
  return others;
}

/**
 * Pairs the anchors of a translation with those of its original by their order, so that a link to /faq/#visas also
 * finds "Visados". Where the two have different numbers of anchors, no pairing would be sure.
 */
export function pairAnchors(own: readonly string[], original: readonly string[]): [string, string][] {
  if (own.length !== original.length) return [];
  const taken = new Set(own);
  return original.flatMap((anchor, index) => (taken.has(anchor) ? [] : [[own[index] ?? "", anchor]]));
}

function readTranslatedPage(
  file: string,
  original: MarkdownPage,
  { folder }: ParsedFolder,
  problems: ProblemList,
): MarkdownPage | undefined {
  const read = readPageText(folder, file, problems);
  if (!read) return undefined;
  const { front, ...text } = read;
  return {
    ...original,
    ...text,
    file,
    lang: undefined,
    authors: front.authors?.length ? front.authors : original.authors,
    image: front.image ?? original.image,
    originalAnchors: pairAnchors(text.anchors, original.anchors),
  };
}

/** "FAQ.es.md" translates "faq.md": Windows and macOS do not tell the two spellings apart. */
const foldName = (file: string): string => file.normalize().toLowerCase();

/** A country's code, such as "jp" for Japanese, has the form of a language's, but would give a site with no words. */
function checkCodes({ site }: ParsedFolder, problems: ProblemList): void {
  for (const [index, code] of (site.valid?.languages ?? []).entries()) {
    if (!code || nameLanguage(code)) continue;
    const guess = /^[a-z]{2}$/i.test(code) ? new Intl.Locale(`und-${code}`).maximize() : undefined;
    const isCountry =
      guess && new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(code.toUpperCase());
    problems.warning(site.locate("languages", index), "unknown-language", {
      code,
      guess: isCountry ? guess.language : undefined,
    });
  }
}

/**
 * Reads the translations of each language. A file of a language that is not listed gets only a warning, so that taking
 * a language off the site loses none of its work.
 */
export function readLanguages(parsed: ParsedFolder, problems: ProblemList): LanguageFiles[] {
  const { folder, listing, site, pages } = parsed;
  checkCodes(parsed, problems);
  const languages = listOtherLanguages(site.valid ?? {}).map((code): LanguageFiles => ({
    code,
    translations: emptyFile(getTranslationsFile(code), "translations"),
    words: emptyFile(getWordsFile(code), "words"),
    pages: new Map(),
    outdatedPages: new Map(),
  }));
  const originals = new Map(pages.map((page) => [foldName(page.file), page]));
  const firstFiles = new Map<string, string>();

  for (const file of listing.files) {
    const page = /^(\d{4}\/)?pages\/|^\d{4}\/news\//.test(file) ? identifyTranslatedPage(file) : undefined;
    const json = identify(file);
    const typed = page?.language ?? json?.language;
    if (typed === undefined) continue;
    const language = languages.find(({ code }) => isSameLanguage(code, typed));
    const original = page && originals.get(foldName(page.original));
    const subject = `${typed} ${page ? foldName(page.original) : json?.kind}`;
    const other = firstFiles.get(subject);
    firstFiles.set(subject, other ?? file);
    if (!language) {
      if (site.isFaulty("languages")) continue;
      const isMain = isSameLanguage(site.valid?.language ?? "en", typed);
      const values = { code: typed, name: nameLanguage(typed) ?? typed, isMain };
      problems.warning(locateStart(file), "language-not-listed", values);
    } else if (other) problems.error(locateStart(file), "second-translation-file", { other });
    else if (json?.kind === "words") language.words = readJsonFile(folder, file, "words", problems);
    else if (!page) language.translations = readJsonFile(folder, file, "translations", problems);
    else if (original) {
      const translated = readTranslatedPage(file, original, parsed, problems);
      if (!translated) continue;
      const isCurrent = isUpToDate(translated.source, original.source);
      (isCurrent ? language.pages : language.outdatedPages).set(original.file, translated);
    } else if (!listing.sizes.has(page.original))
      problems.warning(locateStart(file), "translation-without-page", { original: page.original });
  }
  return languages;
}
