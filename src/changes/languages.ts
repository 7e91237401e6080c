// The site's languages, and what editors call them and the files of the content.
import type { ContentFolder } from "../content/folder";
import { LISTS } from "../content/lists";
import { describeKind, type FileKind } from "../content/model";
import { isLanguage } from "../content/model/fields";
import { baseName } from "../content/read/file-names";
import { identify } from "../content/read/json-file";
import { identifyTranslatedPage, nameLanguage } from "../content/translations/files";
import { listOtherLanguages } from "../content/translations/read";
import { memoise } from "../lib/util/memoise";
import { readValue } from "./edits";
import { type ContentStore, decodeFile } from "./store";
import type { EntryValue } from "./values";

/** Reads only site.json, so that it also answers while the content has an error. */
export const readLanguages = memoise((folder: ContentFolder): { main: string; others: string[] } => {
  const bytes = folder.read("site.json");
  const site = (bytes && readValue(decodeFile(bytes), describeKind("site"))?.value) as EntryValue | undefined;
  const [main = "en"] = [String(site?.language ?? "en")].filter(isLanguage);
  const languages = ((site?.languages ?? []) as string[]).filter(isLanguage);
  return { main, others: listOtherLanguages({ language: main, languages }) };
});

/** "Spanish" for "es", and the code itself for a language that has no name here. */
export const getLanguageLabel = (code: string): string => nameLanguage(code) ?? code;

/** A file that was added by hand may be "words.pt-br.json" for "pt-BR". It is then the one to change. */
export const findStoredName = (store: ContentStore, file: string): string =>
  store.paths.find((path) => path.toLowerCase() === file.toLowerCase()) ?? file;

/** The files that translate a page, also into languages that the site does not publish now. */
export const listPageTranslations = (
  store: ContentStore,
  page: string,
): { file: string; language: string }[] =>
  store.paths.flatMap((file) => {
    const { original, language = "" } = identifyTranslatedPage(file) ?? {};
    return original === page ? { file, language } : [];
  });

const FORMS = {
  event: "Edition",
  home: "Home page",
  site: "Whole site",
  words: "Site's words",
  translations: "Translations",
};

export const getFileLabel = (kind: FileKind): string =>
  kind in FORMS ? FORMS[kind as keyof typeof FORMS] : LISTS[kind as keyof typeof LISTS].label;

export const pagesLabel = (year?: number | string): string => `Pages of ${year ?? "every year"}`;

/** Such as "Schedule 2030", "Site's words in Spanish" or, for a page, "faq in Spanish". */
export function nameFile(file: string): string {
  const [json, page] = [identify(file), identifyTranslatedPage(file)];
  const language = json?.language ?? page?.language;
  const name = json
    ? `${getFileLabel(json.kind)} ${json.year ?? ""}`.trim()
    : baseName(page?.original ?? file).replace(/\.md$/, "");
  return language ? `${name} in ${getLanguageLabel(language)}` : name;
}
