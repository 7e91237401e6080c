// Turns translations, a corrected original or a change of the site's languages into edits.
import { type Edit, mergeEdits, readValue, removeFiles } from "../../changes/edits";
import { findStoredName, getLanguageLabel, listPageTranslations } from "../../changes/languages";
import { type Ask, chooseVersion } from "../../changes/questions";
import { type ContentStore, decodeFile, isText } from "../../changes/store";
import type { EntryValue, Versions } from "../../changes/values";
import { DISTINCT_KEYS } from "../../content/checks/translations";
import type { Content } from "../../content/content";
import { readFrontMatter } from "../../content/markdown/front-matter";
import {
  getPageText,
  isUpToDate,
  markAsTranslationOf,
  splitPage,
  writePage,
} from "../../content/markdown-pages/page-text";
import { describeKind } from "../../content/model";
import { cleanText } from "../../content/read/clean-text";
import { identify } from "../../content/read/json-file";
import {
  getTranslatedPageFile,
  getTranslationsFile,
  getWordsFile,
  identifyTranslatedPage,
  isSameLanguage,
} from "../../content/translations/files";
import { listTexts, type SourceText, toLookupKey } from "../../content/translations/texts";
import { count, joinWords, quote } from "../../content/wording";
import { findChangedLines, isAlike, pairChangedTexts } from "./likeness";
import { listTranslatables } from "./list";
import type { Translatable } from "./translatable";
import { validatePhrase } from "./phrases";

/** For each key of the list, the translation that its writer saw and the one that it wants. "" is none. */
export type Translated = Readonly<Record<string, Versions<string>>>;

/** Sets the translations of some texts, and removes those that are set to "". */
function editTexts(store: ContentStore, language: string, changes: ReadonlyMap<string, string>): Edit[] {
  if (changes.size === 0) return [];
  const file = findStoredName(store, getTranslationsFile(language));
  const base = (readValue(store.text(file), describeKind("translations"))?.value ?? []) as EntryValue[];
  const getKey = ({ text = "" }: EntryValue): string => toLookupKey(String(text));
  const known = new Set(base.map(getKey));
  const added = [...changes.keys()].flatMap((text) => (known.has(text) ? [] : { text }));
  const wanted = [...base, ...added].flatMap((entry: EntryValue) => {
    const translation = changes.get(getKey(entry));
    return translation === undefined ? entry : translation ? { ...entry, translation } : [];
  });
  return [{ kind: "json", file, base, wanted }];
}

/** Sets some of the site's own words, and removes those that are set to "". */
function editWords(
  store: ContentStore,
  language: string,
  changes: ReadonlyMap<string, Versions<string>>,
): Edit[] {
  if (changes.size === 0) return [];
  const collect = (version: keyof Versions): EntryValue =>
    Object.fromEntries([...changes].map(([key, versions]) => [key, versions[version] || undefined]));
  const file = findStoredName(store, getWordsFile(language));
  return [{ kind: "json", file, base: collect("base"), wanted: collect("wanted") }];
}

/** Why a text cannot be the translation of this item. */
export function validateTranslation(
  { original, path, phrase }: Translatable,
  translation: string,
): string | undefined {
  if (!translation) return undefined;
  if (path) return phrase && validatePhrase(phrase, translation);
  // Half a page would hide the other half from its readers.
  const { title, text } = splitPage(translation);
  if (!title?.trim()) return "has no title";
  return !text.trim() && splitPage(original).text.trim() ? "has a title, but no text" : undefined;
}

function editPage(store: ContentStore, language: string, item: Translatable, translation: string): Edit {
  const file = findStoredName(store, getTranslatedPageFile(item.file, language));
  const base = store.text(file);
  const page = writePage(base ?? "", splitPage(base ?? ""), splitPage(translation));
  const wanted = translation ? markAsTranslationOf(page, store.text(item.file) ?? "") : undefined;
  return { kind: "text", file, base, wanted };
}

/**
 * Merges translations into the content as it is now, each by its text, so two people clash only where they have
 * translated the same text differently. One whose original has changed meanwhile is left out.
 */
export async function planTranslations(
  store: ContentStore,
  language: string,
  translated: Translated,
  ask: Ask,
): Promise<Edit[]> {
  const texts = new Map<string, string>();
  const words = new Map<string, Versions<string>>();
  const pages: Edit[] = [];
  for (const item of await listTranslatables(store, language)) {
    if (!Object.hasOwn(translated, item.key)) continue;
    const { base, wanted: typed } = translated[item.key] as Versions<string>;
    const [wanted, present] = [cleanText(typed), item.translation];
    if (wanted === present || wanted === base) continue;
    const place = item.path ? [item.where, quote(item.original)] : [item.where];
    if (present !== base && chooseVersion(ask, place, { base, wanted, present }, false) === "theirs")
      continue;
    if (item.phrase) words.set(item.phrase.key, { base: present, wanted });
    else if (!item.path) pages.push(editPage(store, language, item, wanted));
    else texts.set(item.original, wanted);
    // The earlier version has served its purpose, and would otherwise be offered for the next text that is like it.
    if (item.former?.original && !item.phrase) texts.set(item.former.original, "");
  }
  return [...editTexts(store, language, texts), ...pages, ...editWords(store, language, words)];
}

/** The line of history. */
export const describeTranslations = (language: string, amount: number): string =>
  `Translated ${count(amount, "text")} into ${getLanguageLabel(language)}`;

function askToKeep(ask: Ask, languages: readonly string[], change: [string, string]): boolean {
  const names = joinWords(languages.map((code) => getLanguageLabel(code)));
  const answer = ask({
    place: ["Keep its translation?"],
    text: `You have changed a text that is translated into ${names}.`,
    change,
    options: { keep: "Keep it: the meaning is the same", again: "List it to be translated again" },
  });
  return answer === "keep";
}

function keepTextTranslations(store: ContentStore, before: Content, after: Content, ask: Ask): Edit[] {
  const indexPlaces = (content: Content): Map<string, SourceText["places"]> =>
    new Map(listTexts(content).map(({ text, places }) => [text, places]));
  const [old, now] = [indexPlaces(before), indexPlaces(after)];
  const hasLeftField = (text: string, { file, label }: SourceText["places"][number]): boolean =>
    !now.get(text)?.some((place) => place.file === file && place.label === label);
  const listGrown = (from: typeof old, to: typeof old): string[] =>
    [...to].flatMap(([text, places]) => (places.length > (from.get(text)?.length ?? 0) ? text : []));
  const mustDiffer = (text: string): boolean | undefined =>
    now.get(text)?.some(({ path }) => DISTINCT_KEYS.includes(String(path.at(-1))));
  const gained = listGrown(old, now);
  const pairs = new Map([
    // A text that other entries still have was corrected only if its new wording is new to the site. A room is never
    // corrected so: while other talks are still in "Room 1", giving one of them "Room 2" is a move.
    ...pairChangedTexts(
      gained.filter((text) => !old.has(text) && !mustDiffer(text)),
      listGrown(now, old),
    ),
    ...pairChangedTexts(
      gained,
      [...old].flatMap(([text, places]) => (places.some((place) => hasLeftField(text, place)) ? text : [])),
    ),
  ]);
  const changes = new Map(before.languages.map(({ code }) => [code, new Map<string, string>()]));
  for (const [text, former] of pairs) {
    const losing = before.languages.filter(({ texts }) => texts.get(former) && !texts.get(text));
    const codes = losing.map(({ code }) => code);
    if (losing.length === 0 || !askToKeep(ask, codes, [former, text])) continue;
    for (const { code, texts } of losing) {
      changes.get(code)?.set(text, texts.get(former) ?? "");
      if (!now.has(former)) changes.get(code)?.set(former, "");
    }
  }
  return [...changes].flatMap(([code, texts]) => editTexts(store, code, texts));
}

function keepPageTranslations(
  store: ContentStore,
  from: string,
  file: string,
  now: string,
  ask: Ask,
): Edit[] {
  const old = store.text(from);
  if (old === undefined || getPageText(old) === getPageText(now)) return [];
  const current = listPageTranslations(store, from).flatMap(({ file: translated, language: code }) => {
    const base = store.text(translated);
    return base && isUpToDate(base, old) ? { code, base } : [];
  });
  const change = findChangedLines(getPageText(old), getPageText(now));
  const codes = current.map(({ code }) => code);
  const isOnlySpacing = change[0] === change[1];
  const isKept = isOnlySpacing || (current.length > 0 && isAlike(...change) && askToKeep(ask, codes, change));
  // A translation that names no version is given the old one, or it would go on passing for up to date.
  return current
    .filter(({ base }) => isKept || !readFrontMatter(base).original)
    .map(({ code, base }) => ({
      kind: "text",
      file: getTranslatedPageFile(file, code),
      base,
      wanted: markAsTranslationOf(base, isKept ? now : old),
    }));
}

/** Where `edits` make a small change in something translated, asks whether its translations still hold, and keeps them. */
export async function keepTranslations(
  store: ContentStore,
  edits: readonly Edit[],
  ask: Ask,
): Promise<Edit[]> {
  const changes = await mergeEdits(store, edits, ask);
  const [before, after] = [(await store.check()).content, (await store.check(changes)).content];
  const texts = before && after ? keepTextTranslations(store, before, after, ask) : [];
  // Pages are read from their files, so that an error elsewhere cannot leave a translation passing for up to date.
  const folder = store.folder(changes);
  const pages = edits.flatMap((edit) => {
    const bytes = edit.kind === "text" && folder.read(edit.file);
    return bytes
      ? keepPageTranslations(store, edit.from ?? edit.file, edit.file, decodeFile(bytes), ask)
      : [];
  });
  return [...texts, ...pages];
}

function editLanguages(store: ContentStore, change: (codes: string[]) => string[]): Edit {
  const site = readValue(store.text("site.json"), describeKind("site"))?.value as EntryValue | undefined;
  const languages = change((site?.languages ?? []) as string[]);
  return {
    kind: "json",
    file: "site.json",
    base: { languages: site?.languages },
    wanted: { languages: languages.length > 0 ? languages : undefined },
  };
}

export const planNewLanguage = (store: ContentStore, language: string): Edit[] => [
  editLanguages(store, (codes) => [...new Set([...codes, language])]),
];

/** Takes a language off the site. Its translations may stay, to be published again when it is added again. */
export function planLanguageRemoval(store: ContentStore, language: string, keepsFiles: boolean): Edit[] {
  const isOwn = (file: string): boolean =>
    isText(file) &&
    isSameLanguage((identify(file) ?? identifyTranslatedPage(file))?.language ?? "", language);
  return [
    editLanguages(store, (codes) => codes.filter((code) => !isSameLanguage(code, language))),
    ...removeFiles(store, keepsFiles ? [] : store.paths.filter(isOwn)),
  ];
}
