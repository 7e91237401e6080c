import { readValue } from "../../changes/edits";
import { decodeFile, isText } from "../../changes/store";
import { type EntryValue, type FieldValue, getName, isEntry } from "../../changes/values";
import type { ContentFolder } from "../../content/folder";
import { wordProblem } from "../../content/messages";
import { describeKind, type FileKind } from "../../content/model";
import { type Field, findChild, listNestedFields } from "../../content/model/field-tree";
import { isError, type Problem, type SourceLocation } from "../../content/problem";
import { baseName } from "../../content/read/file-names";
import { identify } from "../../content/read/json-file";
import { type JsonPath, parseFieldPath } from "../../content/read/json-path";
import { memoise } from "../../lib/util/memoise";
import { formAddress, listAddress, pageAddress } from "../addresses";
import { listFormKeys } from "../collections/collection";
import { getFileLabel, getLanguageLabel, nameFile, pagesLabel, readLanguages } from "../../changes/languages";
import { listMarkdownFiles } from "../collections/markdown-files";
import { splitPage } from "../../content/markdown-pages/page-text";
import { identifyTranslatedPage, isSameLanguage } from "../../content/translations/files";
import { getWordsName } from "../collections/words";
import { createVocabulary, EDITOR_WORDING } from "./wording";

/** A place in the content as an editor meets it: by the names in the forms, not by file and line. */
export interface FormPlace {
  /** Such as "Schedule 2030 › Crop Doctor › Start". */
  place: string;
  /** The form or page on which it can be changed. */
  address?: string;
  file?: string;
  /** The entry of a list that it is in. */
  entry?: EntryValue;
  /** The way to its field inside the form, such as "links.0.url". */
  path?: string;
}

export interface ShownProblem extends FormPlace {
  message: string;
  fix: string;
  isError?: boolean;
  /** What the checker found, unless the editor has noticed this by itself. */
  source?: Problem;
}

/** The value of one of the model's files, or undefined if it is missing or no form can show it. */
export const readFile = memoise((folder: ContentFolder, file: string): { value: FieldValue } | undefined => {
  const [kind, bytes] = [identify(file)?.kind, folder.read(file)];
  return kind && bytes && readValue(decodeFile(bytes), describeKind(kind));
});

const listKeysOnce = memoise(listFormKeys);

interface Step {
  field: Field;
  value: FieldValue;
  /** What a person calls this step: a field's label, or an entry's name. */
  label?: string;
}

/** Each field along a path, with its value. Undefined if the path leads to a field that no form has. */
function followPath(root: Step, path: JsonPath): Step[] | undefined {
  const steps = [root];
  for (const key of path) {
    const { field: parent, value: outer } = steps.at(-1) as Step;
    const field = parent.type === "list" ? parent.item : findChild(parent, key);
    if (!field) return undefined;
    const value = (outer as EntryValue | undefined)?.[key];
    const name = field.type === "object" ? getName(field, value) || `Entry ${Number(key) + 1}` : undefined;
    steps.push({ field, value, label: parent.type === "list" ? name : field.label });
  }
  return steps;
}

function findSteps(
  folder: ContentFolder,
  { file, field }: SourceLocation,
): { kind: FileKind; path: JsonPath; steps: Step[] } | undefined {
  const [kind, read] = [identify(file)?.kind, readFile(folder, file)];
  if (!kind || !read || !field) return undefined;
  // A key of the site's words has dots of its own.
  const path = kind === "words" ? [field] : parseFieldPath(field);
  const steps = followPath({ field: describeKind(kind), value: read.value }, path);
  return steps && { kind, path, steps };
}

/** The outermost entry of a list along a path. */
const findEntry = (steps: readonly Step[] = []): Step | undefined =>
  steps.find(({ value }, at) => steps[at - 1]?.field.type === "list" && isEntry(value));

function locatePage(folder: ContentFolder, file: string): FormPlace | undefined {
  const [home, year, part] = /^(?:(\d{4})\/)?(pages|news)\/(?=.*\.md$)/.exec(file) ?? [];
  const isPost = part === "news";
  const bytes = home && (year || !isPost) && folder.read(file);
  if (!bytes) return undefined;
  const files = listMarkdownFiles(home, folder.list().files, isPost);
  const item = listFormKeys(files)[files.findIndex(({ path }) => path === file)];
  return {
    place: `${isPost ? `News ${year}` : pagesLabel(year)} › ${splitPage(decodeFile(bytes)).title ?? "Untitled"}`,
    address: listAddress(year, isPost ? "news" : year ? "edition-pages" : "pages", item),
    path: "text",
  };
}

const locatePageOnce = memoise(locatePage);

/** A file that has no form, or was broken by hand, is fixed as text or removed under Files. */
function locateFile({ file, line = 1 }: SourceLocation, year: string | undefined): FormPlace {
  if (!file || file === year) return { place: "Editions", address: pageAddress("editions", year) };
  const kind = identify(file)?.kind;
  const isPhoto = file.includes("/gallery/");
  const part = kind ? nameFile(file) : [isPhoto ? "Photos" : "Files", year].filter(Boolean).join(" ");
  return {
    place: `${part} › ${kind ? "As text" : baseName(file)}`,
    address: isText(file)
      ? pageAddress("text", year, { file, line: String(line) })
      : pageAddress(isPhoto ? "photos" : "files", year),
  };
}

/** A translation is changed under Translations, and a word of the site's in its language's list. A search finds each. */
function locateTranslation(folder: ContentFolder, location: SourceLocation): FormPlace | undefined {
  const { file, field } = location;
  const [json, page] = [identify(file), identifyTranslatedPage(file)];
  const language = json?.language ?? page?.language;
  // A file that was broken by hand is fixed as text.
  if (json && folder.read(file, 0) && !readFile(folder, file)) return undefined;
  const isPublished =
    !language || readLanguages(folder).others.some((code) => isSameLanguage(code, language));
  if (json?.kind === "words" && isPublished) {
    // What another language still lacks is quicker to fill in under Translations, where no phrase needs a form.
    const address =
      language && !field
        ? pageAddress("translations", undefined, { language, part: getFileLabel("words") })
        : listAddress(undefined, getWordsName(language), undefined, field ? { find: field } : {});
    return { place: [nameFile(file), field].filter(Boolean).join(" › "), address, path: "text" };
  }
  if (!language) return undefined;
  const original = page && folder.read(page.original);
  if (page && !original) return undefined;
  const entry = findEntry(findSteps(folder, location)?.steps)?.value as EntryValue | undefined;
  const text = String((original ? splitPage(decodeFile(original)).title : entry?.text) ?? "").slice(0, 60);
  return {
    place: [`Translations in ${getLanguageLabel(language)}`, text].filter(Boolean).join(" › "),
    address: pageAddress("translations", undefined, { language, show: "all", find: text }),
  };
}

/** Finds the form that shows a place of the content. */
export function locateInForms(folder: ContentFolder, location: SourceLocation): FormPlace {
  const { file } = location;
  const year = /^\d{4}(?=\/|$)/.exec(file)?.[0];
  const translation = locateTranslation(folder, location);
  if (translation) return { file, ...translation };
  const found = findSteps(folder, location);
  if (!found) return { file, ...(locatePageOnce(folder, file) ?? locateFile(location, year)) };

  const { kind, steps } = found;
  const list = steps[0]?.value;
  const item = Array.isArray(list) ? listKeysOnce(list as EntryValue[])[Number(found.path[0])] : undefined;
  const path = found.path.slice(Array.isArray(list) ? 1 : 0).join(".");
  const labels = steps.flatMap(({ label }) => label ?? []);
  const address = item
    ? listAddress(year, kind, item, path ? { field: path } : {})
    : formAddress(year, kind, path);
  return {
    file,
    place: [[getFileLabel(kind), year].filter(Boolean).join(" "), ...labels].join(" › "),
    address,
    entry: item ? (findEntry(steps)?.value as EntryValue) : undefined,
    path,
  };
}

const indexNames = memoise((folder: ContentFolder, file: string) => {
  const entries = (readFile(folder, file)?.value ?? []) as EntryValue[];
  return new Map(entries.map(({ id, name, topic }) => [String(id), String(name ?? topic ?? id)]));
});

/** Words a problem for the editor. `before` is the content before a change, which knows the names of what it removes. */
export function showProblem(source: Problem, folder: ContentFolder, before = folder): ShownProblem {
  const steps = findSteps(folder, source)?.steps;
  const place = locateInForms(folder, source);
  const edition = source.file.replace(/\/.*/, "");
  const say = createVocabulary({
    nearFields: (steps ?? []).toReversed().flatMap(({ field }) => [field, ...listNestedFields(field)]),
    nameEntry: (other) => findEntry(findSteps(folder, other)?.steps)?.label,
    nameById: (list, id) =>
      [folder, before].map((each) => indexNames(each, `${edition}/${list}.json`).get(id)).find(Boolean),
  });
  // What was broken by hand is fixed as text, so its message keeps the keys and lines of that text.
  const isAsText =
    !steps &&
    identify(source.file) !== undefined &&
    folder.read(source.file, 0) !== undefined &&
    !EDITOR_WORDING[source.code];
  const [message, fix] = isAsText ? [source.message, source.fix] : wordProblem(source, say, EDITOR_WORDING);
  return { ...place, message, fix, source, isError: isError(source) };
}

export const showProblems = (
  problems: readonly Problem[],
  folder: ContentFolder,
  before = folder,
): ShownProblem[] => problems.map((problem) => showProblem(problem, folder, before));
