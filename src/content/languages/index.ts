import { isEnglish, type Words } from "../../lib/text/translate";
import { NEUTRAL_WORDS, type StarterTexts } from "../new-congress/starter";
import { toOtherForm } from "../model/words";

/** What we ship for one language: the site's own words, and the texts that a new congress starts with. */
export interface Translation {
  words: Words;
  starter: StarterTexts;
}

/** Each is loaded only for a site in that language, so the editor does not carry them all. */
export const TRANSLATIONS: Readonly<Record<string, () => Promise<Translation>>> = {
  ar: () => import("./ar"),
  bn: () => import("./bn"),
  de: () => import("./de"),
  es: () => import("./es"),
  fr: () => import("./fr"),
  ja: () => import("./ja"),
  pt: () => import("./pt"),
  zh: () => import("./zh"),
};

/** Finds the translation for a code such as "es-PE". One in another script, such as "zh-TW", has none. */
export async function loadTranslation(code = "en"): Promise<Translation | undefined> {
  const [language = ""] = code.toLowerCase().split("-");
  if (!TRANSLATIONS[language]) return undefined;
  const getScript = (each: string): string | undefined => new Intl.Locale(each).maximize().script;
  return getScript(code) === getScript(language) ? TRANSLATIONS[language]() : undefined;
}

/**
 * The site's own English, which a second language shows where it has no words. A site whose main language is not
 * English has none, and must not get the words that describe ICAI.
 */
export const getEnglishWords = (mainLanguage: string, mainWords: Words): Words =>
  isEnglish(mainLanguage) ? mainWords : NEUTRAL_WORDS;

/** Lays words.json over a language's words. If it gives a plural's ".other" form, no form of ours is mixed in. */
export function overrideWords(standard: Words, own: Words): Words {
  const kept = Object.entries(standard).filter(([key]) => !(toOtherForm(key) in own));
  return { ...Object.fromEntries(kept), ...own };
}
