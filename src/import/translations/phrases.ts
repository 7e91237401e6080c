// The site's own words as items of the list: those that a language would show in English, or that the site has reworded.
import { readOwnWords } from "../../changes/edits";
import { findStoredName, getFileLabel } from "../../changes/languages";
import type { ContentStore } from "../../changes/store";
import type { Content } from "../../content/content";
import { getEnglishWords, loadTranslation } from "../../content/languages";
import { listEnglishKeys } from "../../content/launch";
import { ENGLISH_WORDS } from "../../content/model/words";
import { NEUTRAL_WORDS } from "../../content/new-congress/starter";
import { cleanText } from "../../content/read/clean-text";
import { getWordsFile } from "../../content/translations/files";
import { capitalise, joinWords } from "../../content/wording";
import { isEnglish, type Words } from "../../lib/text/translate";
import { groupBy } from "../../lib/util/group-by";
import { WORDS } from "../../lib/words";
import type { Phrase, Translatable } from "./translatable";

/** Italian has a form for millions, which no congress counts. A form that is left out falls back to "other". */
const LARGEST_COUNT = 1000;
const EXAMPLES = 6;

const findPlaceholders = (text = ""): string[] => [...new Set(text.match(/\{[^{}\s]+\}/g))];

/** The whole numbers that take each plural form. Polish has none for "other", but every counted phrase needs that form. */
function listPluralForms(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(language);
  const counts = [...Array.from({ length: LARGEST_COUNT }, (_, at) => at + 1), 0];
  const forms = new Map<string, number[]>(groupBy(counts, (count) => rules.select(count)));
  return forms.set("other", forms.get("other") ?? []);
}

function describeNumbers(numbers: readonly number[]): string {
  if (numbers.length === 0) return "For when the number is a fraction, such as 1.5.";
  if (numbers.length > LARGEST_COUNT) return "For any number.";
  const examples = numbers.slice(0, EXAMPLES).join(", ");
  return `For when the number is ${examples}${numbers.length > EXAMPLES ? " and the like" : ""}.`;
}

/** `numbers` are those that take this plural form, if it is one. */
function describePhrase(key: string, original: string, numbers?: readonly number[]): Phrase {
  const found = findPlaceholders(original);
  // A form for a single number may spell it out, as in "One talk".
  const needed = found.filter((name) => name !== "{count}" || numbers?.length !== 1);
  const hints = [
    numbers ? describeNumbers(numbers) : found.includes("{count}") && "For any number.",
    found.length > 0 && `Keep ${joinWords(found)} untranslated, for the site to fill in.`,
  ];
  const allowed = [...findPlaceholders(ENGLISH_WORDS.get(key)), ...(numbers ? ["{count}"] : [])];
  return { key, hint: hints.filter(Boolean).join(" "), needed, allowed };
}

/** Why a text cannot be the translation of this phrase. */
export function validatePhrase({ needed, allowed }: Phrase, translation: string): string | undefined {
  const found = findPlaceholders(translation);
  const missing = joinWords(needed.filter((name) => !found.includes(name)));
  const unknown = joinWords(found.filter((name) => !allowed.includes(name)));
  if (unknown)
    return `has ${unknown}${missing ? ` in place of ${missing}` : ", which the site cannot fill in"}`;
  return missing ? `leaves out ${missing}` : undefined;
}

/** "siteSearch.found.one" gives "Site search", "found" and "one". */
const describeKey = (key: string): string[] =>
  capitalise(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)).split(".");

/** The words that we have for a language, if we have any. */
const loadStandardWords = async (language: string, english?: Words): Promise<Words | undefined> =>
  isEnglish(language) ? { ...WORDS, ...english } : (await loadTranslation(language))?.words;

const getForm = (words: Words, key: string): string | undefined =>
  words[key] ?? words[key.replace(/\w+$/, "other")];

export async function listPhraseItems(
  store: ContentStore,
  { site, words }: Content,
  language: string,
): Promise<Translatable[]> {
  const main = site.language ?? "en";
  const standard = await loadStandardWords(main);
  const shipped = await loadStandardWords(language, getEnglishWords(main, words));
  const english = new Set(listEnglishKeys(language, shipped ?? {}));
  // Where "Ambassadors" has become "Volunteers", our translation no longer says the same. In a main language that we
  // do not ship, words.json is itself a translation, so it tells nothing of the kind.
  const isReworded = (key: string): boolean =>
    standard !== undefined && ![undefined, standard[key], NEUTRAL_WORDS[key]].includes(words[key]);
  const file = findStoredName(store, getWordsFile(language));
  const own = readOwnWords(store, file);
  const part = getFileLabel("words");

  /** `source` is the key of its original, which has other plural forms than the translation. */
  function toItem(key: string, source: string, numbers?: readonly number[]): Translatable {
    const original = cleanText(getForm(words, source) ?? ENGLISH_WORDS.get(source) ?? "");
    const [was, ours] = [standard && getForm(standard, source), shipped && getForm(shipped, key)];
    return {
      key: `${getWordsFile(language)}\n${key}`,
      original,
      translation: own[key] ?? "",
      former: was && ours && !own[key] ? { original: was, translation: ours } : undefined,
      phrase: describePhrase(key, original, numbers),
      isMarkdown: false,
      isOptional: false,
      file,
      path: [key],
      years: [undefined],
      part,
      where: [part, ...describeKey(key)].join(" › "),
    };
  }

  const forms = [...listPluralForms(language)];
  return Object.keys(WORDS).flatMap((key) => {
    const nameForm = (form: string): string => key.replace(/\.other$/, `.${form}`);
    if (key.endsWith(".one") || !(english.has(key) || [key, nameForm("one")].some(isReworded))) return [];
    if (!key.endsWith(".other")) return toItem(key, key);
    // Russian's form for 1 is also that for 21, so "One talk" cannot be its original.
    const hasNumber = getForm(words, nameForm("one"))?.includes("{count}") ?? true;
    return forms.map(([form, numbers]) => {
      const isSingular = form === "one" && (hasNumber || numbers.length === 1);
      return toItem(nameForm(form), isSingular ? nameForm(form) : key, numbers);
    });
  });
}
