// The list that the editor's Translations screen shows, and that goes out to a translator as a sheet.
import { readValue } from "../../changes/edits";
import { getLanguageLabel, nameFile, pagesLabel } from "../../changes/languages";
import type { ContentStore } from "../../changes/store";
import { type EntryValue, getName } from "../../changes/values";
import type { Content, Language } from "../../content/content";
import { readFrontMatter } from "../../content/markdown/front-matter";
import type { MarkdownPage } from "../../content/markdown-pages/page";
import { getPageText } from "../../content/markdown-pages/page-text";
import { describeKind } from "../../content/model";
import { findChild } from "../../content/model/field-tree";
import { isError } from "../../content/problem";
import { identify } from "../../content/read/json-file";
import { getValue, type JsonPath } from "../../content/read/json-path";
import { ProblemsError } from "../../content/report";
import { isSameLanguage } from "../../content/translations/files";
import { listTexts } from "../../content/translations/texts";
import { memoise } from "../../lib/util/memoise";
import { pairChangedTexts } from "./likeness";
import { listPhraseItems } from "./phrases";
import type { Translatable } from "./translatable";

/** The entry's name and the labels of the fields along a path. */
function describePath(file: string, value: unknown, path: JsonPath, text: string): string[] {
  const kind = identify(file)?.kind;
  let field = kind && describeKind(kind);
  return path.flatMap((key, depth) => {
    const parent = field;
    field = parent?.type === "list" ? parent.item : parent && findChild(parent, key);
    if (parent?.type !== "list") return field?.label ?? [];
    const name = depth === 0 ? getName(parent.item, getValue(value, [key]) as EntryValue) : "";
    return name && name !== text ? name : [];
  });
}

function listTextItems(
  store: ContentStore,
  content: Content,
  { texts: translations }: Language,
): Translatable[] {
  const texts = listTexts(content);
  const used = new Set(texts.map(({ text }) => text));
  const formerTexts = pairChangedTexts(
    [...used].filter((text) => !translations.get(text)),
    [...translations].flatMap(([text, translation]) => (translation && !used.has(text) ? text : [])),
  );
  const readFile = memoise((file: string) => {
    const { kind = "site", year } = identify(file) ?? {};
    return { year, part: nameFile(file), value: readValue(store.text(file), describeKind(kind))?.value };
  });
  return texts.map(({ text, places, isMarkdown, isOptional }) => {
    const years = places.map(({ file }) => readFile(file).year);
    const { file = "", path = [] } = places[Math.max(years.indexOf(content.site.currentEdition), 0)] ?? {};
    const { part, value } = readFile(file);
    const former = formerTexts.get(text);
    return {
      key: text,
      original: text,
      translation: translations.get(text) ?? "",
      former: former ? { original: former, translation: translations.get(former) ?? "" } : undefined,
      isMarkdown,
      isOptional,
      file,
      path,
      years: [...new Set(years)],
      part,
      where: [part, ...describePath(file, value, path, text)].join(" › "),
    };
  });
}

function listPageItems(content: Content, { code, pages, outdatedPages }: Language): Translatable[] {
  const readText = (page?: MarkdownPage): string => (page ? getPageText(page.source) : "");
  return content.pages.map(({ file, source, title, year, date, lang }) => {
    const [original, outdated] = [getPageText(source), outdatedPages.get(file)];
    const part = date ? `News ${year}` : pagesLabel(year);
    return {
      key: `${file}\n${original}`,
      original,
      translation: readText(pages.get(file)),
      former: outdated && {
        hash: readFrontMatter(outdated.source).original,
        translation: readText(outdated),
      },
      isMarkdown: true,
      isOptional: lang !== undefined && isSameLanguage(lang, code),
      file,
      years: [year],
      part,
      where: `${part} › ${title}`,
    };
  });
}

const listOnce = memoise(async (store: ContentStore, content: Content, code: string) => {
  const language = content.languages.find((each) => each.code === code);
  if (!language) throw new Error(`The site is not published in ${getLanguageLabel(code)}.`);
  const { currentEdition } = content.site;
  const rank = ({ years }: Translatable): number =>
    years.some((year = currentEdition) => year === currentEdition) ? 0 : 10_000 - (years[0] ?? 0);
  const items = [...listTextItems(store, content, language), ...listPageItems(content, language)];
  return [...items.sort((a, b) => rank(a) - rank(b)), ...(await listPhraseItems(store, content, code))];
});

/** All that can be translated, in this order: the current edition and the whole site, the newest editions, the site's words. */
export async function listTranslatables(store: ContentStore, language: string): Promise<Translatable[]> {
  const { content, problems, folder } = await store.check();
  if (content) return listOnce(store, content, language);
  throw new ProblemsError(
    "The texts cannot be listed until this is fixed.",
    problems.filter(isError),
    folder,
  );
}

/** For each original that has left the site, the untranslated item that seems to have taken its place. */
export function findSuccessors(
  items: readonly Translatable[],
  originals: readonly string[],
): Map<string, Translatable> {
  const open = new Map(
    items.flatMap((item) => (item.translation || item.phrase ? [] : [[item.original, item] as const])),
  );
  const pairs = pairChangedTexts([...open.keys()], originals);
  return new Map([...pairs].map(([text, former]) => [former, open.get(text) as Translatable]));
}

/** Whether it is untranslated or has changed since. */
export const isToDo = ({ translation, former, isOptional }: Translatable): boolean =>
  !translation && (!isOptional || former !== undefined);

/** What an edition shows: its own texts, and those of the whole site. */
export const isOfEdition = ({ years }: Translatable, year: number): boolean =>
  years.includes(year) || years.includes(undefined);
