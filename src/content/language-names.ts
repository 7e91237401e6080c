import { toTextKey } from "../lib/text/strings";
import { isLanguage } from "./model/fields";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A language is recognised by its name in each of these languages, and by its own name for itself. */
const NAMED_IN = ["en", "es", "fr", "de", "pt"];

/** Names that people use and `Intl` may not. The script matters for Chinese, since it chooses the site's words. */
const OTHER_NAMES = {
  bengali: "bn",
  bangla: "bn",
  mandarin: "zh",
  farsi: "fa",
  castellano: "es",
  "chinese(traditional)": "zh-Hant",
  繁體中文: "zh-Hant",
};

const toKey = (name: string): string => toTextKey(name).normalize("NFD").replace(/\p{M}/gu, "");

const createNamer = (language: string): Intl.DisplayNames =>
  new Intl.DisplayNames(language, { type: "language", fallback: "none" });

let codes: Map<string, string> | undefined;

/** The code of each language that can be chosen by its name. */
export function listKnownLanguages(): string[] {
  const namer = createNamer("en");
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => namer.of(code) && Intl.getCanonicalLocales(code)[0] === code)
    .concat("fil", "pt-BR", "zh-Hans", "zh-Hant");
}

/** Each language's code, by that code and by its names. */
function listLanguageCodes(): Map<string, string> {
  const namers = NAMED_IN.map(createNamer);
  const known = listKnownLanguages();
  const names = known.flatMap((code) =>
    [...namers, createNamer(code)].map((namer) => [toKey(namer.of(code) ?? code), code] as const),
  );
  return new Map([...names, ...Object.entries(OTHER_NAMES), ...known.map((code) => [code, code] as const)]);
}

/** The code for "German", "Deutsch", "DE", "pt_BR" or "es-419". pretalx's "de-formal" is German too. */
export function findLanguage(text: string): string | undefined {
  codes ??= listLanguageCodes();
  const whole = toKey(text.slice(0, 60));
  const typed = codes.has(whole) ? whole : whole.replace(/\(.*\)$/, "");
  const [, base = typed, variant = ""] = /^([a-z]{2,3})[_-]([a-z\d]+)$/.exec(typed) ?? [];
  const code = codes.get(base);
  return code && /^(?:[a-z]{2}|\d{3}|han[st])$/.test(variant)
    ? Intl.getCanonicalLocales(`${code}-${variant}`)[0]
    : code;
}

/**
 * Reads the language of a whole site, where an empty text means English. It also takes a longer or rarer code, such
 * as "zh-Hant-TW" or "yue", but not one that is no language's, such as "jp".
 */
export function findSiteLanguage(typed: string): string | undefined {
  const text = typed.trim().replaceAll("_", "-") || "en";
  if (!isLanguage(text)) return findLanguage(text);
  const locale = new Intl.Locale(text);
  // A small language may have no name in `Intl`, but its code has three letters.
  return locale.language.length === 3 || findLanguage(locale.language) ? locale.toString() : undefined;
}
