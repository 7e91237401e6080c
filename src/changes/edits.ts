// An edit says what a writer started from in one file, and what it wants there. This module merges edits into the
// content as it is now, which someone else may have changed meanwhile.
import type { Node } from "jsonc-parser";
import { type FileChange, toBytes } from "../content/folder";
import { readFrontMatter, writeSetting } from "../content/markdown/front-matter";
import { describeKind } from "../content/model";
import { type Field, groupFields } from "../content/model/field-tree";
import { ENGLISH_WORDS } from "../content/model/words";
import { ProblemList } from "../content/problem";
import { ANSWERS_FILE, baseName } from "../content/read/file-names";
import { identify } from "../content/read/json-file";
import { parseJson } from "../content/read/json-syntax";
import { textFile } from "../content/read/text-file";
import { identifyTranslatedPage } from "../content/translations/files";
import { blobHash } from "../lib/editor";
import type { Words } from "../lib/text/translate";
import { mergeJson } from "./merge-json";
import { type Clash, mergeLines } from "./merge-lines";
import { type Ask, chooseLines, removesChanged, replacesFile, restoresRemoved } from "./questions";
import type { ContentStore } from "./store";
import { type FieldValue, readNode, type Versions } from "./values";

/** A JSON file is merged field by field. Entries and fields that neither version has are left alone. */
export interface JsonEdit extends Versions {
  kind: "json";
  file: string;
}

/** A text is merged line by line. A version that is undefined means that there is no such file. */
export interface TextEdit extends Versions<string | undefined> {
  kind: "text";
  file: string;
  /** The file's name in the base, if it is being renamed. */
  from?: string;
  /** What a question calls it, if not by its file's name. */
  label?: string;
}

/** Any other file is replaced or removed whole. */
export interface FileEdit {
  kind: "file";
  file: string;
  /** The version or Git hash of the file that the writer saw. Without one, the file is meant to be new. */
  base?: string;
  wanted: FileChange["data"];
}

export type Edit = JsonEdit | TextEdit | FileEdit;

/** New files. None takes the place of another file without a question. */
export const addFiles = (files: Readonly<Record<string, Uint8Array | string>>): Edit[] =>
  Object.entries(files).map(([file, wanted]) => ({ kind: "file", file, wanted }));

/** Whole files to write or remove, which were worked out from the store as it is now. */
export const replaceFiles = (store: ContentStore, changes: readonly FileChange[]): Edit[] =>
  changes.map(({ file, data }) => ({
    kind: "file",
    file,
    base: store.snapshot.files.get(file)?.version,
    wanted: data,
  }));

export const removeFiles = (store: ContentStore, files: readonly string[]): Edit[] =>
  replaceFiles(
    store,
    files.map((file) => ({ file, data: null })),
  );

/** The fields of a JSON file. One with no fixed fields, such as words.json, is a table of texts under the given keys. */
export function describeFile(file: string, keys: Iterable<string>): Field {
  const kind = identify(file)?.kind;
  if (kind && kind !== "words") return describeKind(kind);
  return groupFields([...new Set(keys)].map((key) => ({ type: "text", key, label: key, isRequired: false })));
}

/** Parses a JSON file. One that is missing or holds only comments is empty. Undefined means that it is broken. */
export function parseFile(text: string, field: Field): { text: string; root: Node } | undefined {
  const [type, empty] = field.type === "list" ? ["array", "[]"] : ["object", "{}"];
  const json = parseJson(textFile("", text), new ProblemList());
  if (!json) return undefined;
  const { root } = json;
  if (!root) return parseFile(`${`${text.trimEnd()}\n`.trimStart()}${empty}\n`, field);
  if (root.type === type) return { text, root };
  const isBlank = root.type === "null" || (root.type === "object" && !root.children?.length);
  return isBlank
    ? parseFile(text.slice(0, root.offset) + empty + text.slice(root.offset + root.length), field)
    : undefined;
}

/** The value of a JSON text, or undefined if the text is broken. */
export function readValue(text: string | undefined, field: Field): { value: FieldValue } | undefined {
  const json = parseFile(text ?? "", field);
  return json && { value: readNode(field, json.root, json.text) };
}

/** Nothing can be merged into a JSON file that someone has broken by hand. */
class UnreadableFileError extends Error {
  constructor(readonly file: string) {
    super(
      "Someone has changed this by hand, and it can no longer be read. Fix it from the Checklist; what you typed is kept.",
    );
  }
}

function mergeJsonEdit(edit: JsonEdit, present: string | undefined, ask: Ask): string | undefined {
  const field = describeFile(
    edit.file,
    Object.keys({ ...(edit.base as object), ...(edit.wanted as object) }),
  );
  const json = parseFile(present ?? "", field);
  if (!json) throw new UnreadableFileError(edit.file);
  const merged = mergeJson(field, edit, json.text, json.root, ask);
  return merged === json.text ? present : merged;
}

/**
 * A page's translation names the version that it translates by a hash, and nobody could choose between two of those.
 * If the merge changes its text, it gets the writer's, so that an older text never passes for up to date.
 */
function mergeTranslatedPage(
  { base, wanted }: Versions<string>,
  present: string,
  decide: (clash: Clash) => string,
): string {
  const [old, mine, theirs] = [base, wanted, present].map((text) => readFrontMatter(text).original);
  if (!theirs || theirs === old || mine === old) return mergeLines({ base, wanted }, present, decide);
  const mark = (text: string, version = theirs): string => writeSetting(text, "original", version);
  const merged = mergeLines({ base: mark(base), wanted: mark(wanted) }, mark(present), decide);
  return merged === mark(present) ? present : mark(merged, mine ?? old);
}

function mergeTextEdit(
  { file, label, base, wanted }: TextEdit,
  present: string | undefined,
  ask: Ask,
): string | undefined {
  const place = [label ?? baseName(file)];
  if (present === base || present === wanted) return wanted;
  if (wanted === undefined) return removesChanged(ask, place) ? undefined : present;
  if (present === undefined) return restoresRemoved(ask, place) ? wanted : undefined;
  if (base === undefined) return replacesFile(ask, place) ? wanted : present;
  // Two versions of a line of JSON would not be valid together.
  const canKeepBoth = !file.endsWith(".json");
  const merge = identifyTranslatedPage(file) ? mergeTranslatedPage : mergeLines;
  return merge({ base, wanted }, present, (clash) => chooseLines(ask, place, clash, canKeepBoth));
}

async function isFileToBeWritten(
  { file, base, wanted }: FileEdit,
  store: ContentStore,
  ask: Ask,
): Promise<boolean> {
  const place = [baseName(file)];
  if (!store.snapshot.files.has(file)) return wanted !== null && (!base || restoresRemoved(ask, place));
  if (wanted !== null && (await store.has(file, await blobHash(toBytes(wanted))))) return false;
  if (base && (await store.has(file, base))) return true;
  return wanted === null ? removesChanged(ask, place) : replacesFile(ask, place);
}

/** The files that the edits change, each once and with its new contents. Several edits of one file are made in turn. */
export async function mergeEdits(
  store: ContentStore,
  edits: readonly Edit[],
  ask: Ask,
): Promise<FileChange[]> {
  const wholeFiles: FileChange[] = [];
  const texts = new Map<string, string | undefined>();
  const readText = (file: string): string | undefined =>
    texts.has(file) ? texts.get(file) : store.text(file);
  for (const edit of edits) {
    const from = (edit.kind === "text" && edit.from) || edit.file;
    // Nobody could choose between two hashes in the importer's memory, so there the newer one stays.
    const askAboutFile: Ask = (question) =>
      baseName(from) === ANSWERS_FILE ? "theirs" : ask({ ...question, file: from });
    if (edit.kind === "file") {
      if (await isFileToBeWritten(edit, store, askAboutFile))
        wholeFiles.push({ file: edit.file, data: edit.wanted });
      continue;
    }
    const present = readText(from);
    const merged =
      edit.kind === "json"
        ? mergeJsonEdit(edit, present, askAboutFile)
        : mergeTextEdit(edit, present, askAboutFile);
    texts.set(from, undefined).set(edit.file, merged);
  }
  const changed = [...texts].filter(([file, text]) => text !== store.text(file));
  return [
    ...wholeFiles,
    ...changed.map(([file, text]) => (text === undefined ? { file, data: null } : store.rewrite(file, text))),
  ];
}

/** The words that a file such as words.json overrides. */
export const readOwnWords = (store: ContentStore, file: string): Words =>
  (readValue(store.text(file), describeFile(file, ENGLISH_WORDS.keys()))?.value ?? {}) as Words;
