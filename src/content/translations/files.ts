// The names of the files that hold a translation. `language` is a code such as "es" or "pt-BR", in any letter case.
// A file may also spell it "pt_BR", as translators' tools do.
import { isLanguage } from "../model/fields";

const CODE = String.raw`[a-z]{2,3}(?:[-_][a-z\d]{2,8})*`;
const JSON_FILE = new RegExp(String.raw`^(?:(words)\.|(translations)/)(${CODE})\.json$`, "i");
const PAGE_FILE = new RegExp(String.raw`^(.+)\.(${CODE})\.md$`, "i");

export const getTranslationsFile = (language: string): string => `translations/${language}.json`;

export const getWordsFile = (language: string): string => `words.${language}.json`;

/** "pages/faq.md" and "es" give "pages/faq.es.md". */
export const getTranslatedPageFile = (file: string, language: string): string =>
  file.replace(/\.md$/, `.${language}.md`);

/** The standard spelling of a code: "pt_br" gives "pt-BR", and Tagalog's "tl" gives "fil". */
function standardiseCode(typed: string): string {
  const code = typed.replaceAll("_", "-");
  return isLanguage(code) ? Intl.getCanonicalLocales(code).join() : code;
}

export const isSameLanguage = (a: string, b: string): boolean => standardiseCode(a) === standardiseCode(b);

/** Recognises "words.es.json" and "translations/es.json". */
export function identifyLanguageFile(
  file: string,
): { kind: "words" | "translations"; language: string } | undefined {
  const [, words, , language] = JSON_FILE.exec(file) ?? [];
  return language
    ? { kind: words ? "words" : "translations", language: standardiseCode(language) }
    : undefined;
}

/** "pages/faq.es.md" gives "pages/faq.md" and "es". The ending of "notes.old.md" is no language, so it gives nothing. */
export function identifyTranslatedPage(file: string): { original: string; language: string } | undefined {
  const [, stem, typed] = PAGE_FILE.exec(file) ?? [];
  const language = typed && standardiseCode(typed);
  return language && nameLanguage(language) ? { original: `${stem}.md`, language } : undefined;
}

/** The name of a language, by default in English. It is undefined for a code that is no language's. */
export function nameLanguage(language: string, inLanguage = "en"): string | undefined {
  try {
    return new Intl.DisplayNames(inLanguage, { type: "language", fallback: "none" }).of(language);
  } catch {
    return undefined;
  }
}
