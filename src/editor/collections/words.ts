import { WORDS } from "../../lib/words";
import { type Field, groupFields } from "../../content/model/field-tree";
import { type EntryValue, cleanValue, MARK, type FieldValue } from "../../changes/values";
import type { ContentStore } from "../../changes/store";
import { type Collection, getFileLabel } from "./collection";
import { readValue } from "../../changes/edits";

const PATH = "words.json";

const FIELDS: Field[] = [
  { type: "text", key: "standard", label: "The standard words", isRequired: false, isReadOnly: true },
  {
    type: "text",
    key: "text",
    label: "Your words",
    hint: "Leave this empty for the standard words, which come in the site's language if it is one that we ship. Keep what stands in {braces} as it is.",
    isRequired: false,
  },
  { type: "text", key: "id", label: "Where they are used", isRequired: false, isReadOnly: true },
];

/** The standard words, with the plural forms that the site's language has and English lacks. */
function listStandardWords(language: string): Map<string, string> {
  const [locale] = /^[a-z]{2,3}\b/i.exec(language) ?? ["en"];
  const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
  const words = new Map<string, string>(Object.entries(WORDS));
  for (const [key, text] of Object.entries(WORDS)) {
    const forms = key.endsWith(".other") ? pluralCategories.map((form) => key.replace(/other$/, form)) : [];
    for (const form of forms) if (!words.has(form)) words.set(form, text);
  }
  return words;
}

/** words.json as a list with an entry for each key, so that a word can be searched for. */
export function createWordsCollection(store: ContentStore, language: string): Collection {
  const words = listStandardWords(language);
  const fields = [...words].map(([key, label]): Field => ({ type: "text", key, label, isRequired: false }));
  const field = groupFields(fields);
  const read = readValue(store.text(PATH), field);
  const own = (read?.value ?? {}) as EntryValue;
  const entries = [...words].map(([id, standard]) => ({ standard, text: own[id], id, [MARK]: id }));
  const toFileValue = (entries: EntryValue[]): FieldValue =>
    cleanValue(field, Object.fromEntries(entries.map(({ id, text }) => [id, text])));
  return {
    name: "words",
    label: getFileLabel("words"),
    singular: "phrase",
    hint: "Buttons, headings and messages. Change them, or translate them into a language that we do not ship.",
    home: "",
    fields: FIELDS,
    isFixed: true,
    entries: () => entries,
    isReadable: () => read !== undefined,
    getFile: () => PATH,
    describeEntry: ({ standard, text }) => ({
      name: String(text ?? standard),
      details: text ? [String(standard)] : [],
    }),
    toEdits: ({ base, wanted }) => [
      { kind: "json", file: PATH, base: toFileValue(base), wanted: toFileValue(wanted) },
    ],
  };
}
