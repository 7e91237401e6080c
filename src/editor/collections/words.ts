import { WORDS } from "../../lib/words";
import { type Field, groupFields } from "../../content/model/field-tree";
import { type EntryValue, cleanValue, MARK, type FieldValue } from "../../changes/values";
import type { ContentStore } from "../../changes/store";
import { type Collection } from "./collection";
import { getEnglishWords, loadTranslation } from "../../content/languages";
import { listEnglishKeys } from "../../content/launch";
import { getWordsFile } from "../../content/translations/files";
import type { Words } from "../../lib/text/translate";
import { findStoredName, nameFile, readLanguages } from "../../changes/languages";
import { readOwnWords, readValue } from "../../changes/edits";
import { toOtherForm } from "../../content/model/words";

const FIELDS: Field[] = [
  { type: "text", key: "standard", label: "The standard words", isRequired: false, isReadOnly: true },
  {
    type: "text",
    key: "text",
    label: "Your words",
    hint: "Leave this empty for the standard words, which come in this language if it is one that we ship. Keep what stands in {braces} as it is.",
    isRequired: false,
  },
  { type: "text", key: "id", label: "Where they are used", isRequired: false, isReadOnly: true },
];

/** The words that we ship for a language, or else the English ones, with the plural forms that English lacks. */
function listStandardWords(language: string, shipped: Words = {}): Map<string, string> {
  const [locale] = /^[a-z]{2,3}\b/i.exec(language) ?? ["en"];
  const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
  const words = new Map<string, string>(Object.entries(WORDS));
  for (const [key, text] of Object.entries(WORDS)) {
    const forms = key.endsWith(".other") ? pluralCategories.map((form) => key.replace(/other$/, form)) : [];
    for (const form of forms) if (!words.has(form)) words.set(form, text);
  }
  for (const [key, english] of words) words.set(key, shipped[key] ?? shipped[toOtherForm(key)] ?? english);
  return words;
}

/** The words that we ship, by language. They are loaded when the editor opens, and only for the site's languages. */
export type ShippedWords = Readonly<Record<string, Words | undefined>>;

export async function loadShippedWords(languages: readonly string[]): Promise<ShippedWords> {
  const load = async (code: string): Promise<[string, Words | undefined]> => [
    code,
    (await loadTranslation(code))?.words,
  ];
  return Object.fromEntries(await Promise.all(languages.map(load)));
}

export const getWordsName = (language?: string): string =>
  language ? `words-${language.toLowerCase()}` : "words";

/** The words of one language as a list with an entry for each key, so that a word can be searched for. */
export function createWordsCollection(
  store: ContentStore,
  language: string,
  shipped: ShippedWords,
): Collection {
  const { main } = readLanguages(store.folder());
  const isMain = language === main;
  const file = isMain ? "words.json" : findStoredName(store, getWordsFile(language));
  const words = listStandardWords(
    language,
    shipped[language] ?? (isMain ? {} : getEnglishWords(main, readOwnWords(store, "words.json"))),
  );
  const fields = [...words].map(([key, label]): Field => ({ type: "text", key, label, isRequired: false }));
  const field = groupFields(fields);
  const read = readValue(store.text(file), field);
  const own = (read?.value ?? {}) as EntryValue;
  const entries = [...words].map(([id, standard]) => ({ standard, text: own[id], id, [MARK]: id }));
  const english = new Set(listEnglishKeys(language, { ...shipped[language], ...(own as Words) }));
  const toFileValue = (entries: EntryValue[]): FieldValue =>
    cleanValue(field, Object.fromEntries(entries.map(({ id, text }) => [id, text])));
  return {
    name: getWordsName(isMain ? undefined : language),
    label: nameFile(file),
    language: isMain ? undefined : language,
    singular: "phrase",
    hint: "Buttons, headings and messages. Change them, or translate them into a language that we do not ship.",
    home: "",
    fields: FIELDS,
    isFixed: true,
    entries: () => entries,
    toDo: { heading: "Still in English", has: ({ id }) => english.has(String(id)) },
    isReadable: () => read !== undefined,
    getFile: () => file,
    describeEntry: ({ standard, text }) => ({
      name: String(text ?? standard),
      details: text ? [String(standard)] : [],
    }),
    toEdits: ({ base, wanted }) => [
      { kind: "json", file, base: toFileValue(base), wanted: toFileValue(wanted) },
    ],
  };
}
