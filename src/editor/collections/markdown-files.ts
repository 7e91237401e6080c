import { memoise } from "../../lib/util/memoise";
import type { Edit } from "../../changes/edits";
import { quote } from "../../content/wording";
import { formatIsoDate } from "../../lib/time/moment";
import { readFrontMatter, writeSetting } from "../../content/markdown/front-matter";
import { pagePath, postPath } from "../../lib/addresses/routes";
import { getTranslatedPageFile, identifyTranslatedPage } from "../../content/translations/files";
import { type PageText, splitPage, writePage } from "../../content/markdown-pages/page-text";
import { type Field, groupFields } from "../../content/model/field-tree";
import {
  cleanValue,
  type EntryValue,
  type FieldValue,
  isSame,
  MARK,
  type Versions,
} from "../../changes/values";
import { listPageTranslations } from "../../changes/languages";
import { pairWithBase } from "../../changes/pairing";
import type { ContentStore } from "../../changes/store";
import { type Collection } from "./collection";
import { validateAddress } from "./file-names";

const text = (key: string, label: string, hint: string, holds?: string, isRequired = true): Field => ({
  type: "text",
  key,
  label,
  hint,
  holds,
  isRequired,
});

const TITLE = text("title", "Title", "", undefined, false);
const BODY = text("text", "Text", "", "page", false);

export const PAGE_FIELDS = [
  TITLE,
  BODY,
  text("id", "Address", 'The last part of its address. "calls/demos" puts it under "calls".', "id"),
];

export const POST_FIELDS = [
  TITLE,
  BODY,
  text("date", "Date", "A post dated in the future waits for the first change on or after that day.", "date"),
  text("id", "Address", "The last part of its address.", "id"),
];

function nameParts(home: string, path: string, isDated: boolean): EntryValue {
  const name = path.slice(home.length, -".md".length);
  const [, date, id = name] = (isDated && /^(\d{4}-\d\d-\d\d)-(.+)$/.exec(name)) || [];
  return { id, date };
}

/** A folder's pages, or its posts with the newest first. Their translations are left out. */
export function listMarkdownFiles(
  home: string,
  paths: readonly string[],
  isDated: boolean,
): (EntryValue & { path: string })[] {
  const own = paths.filter(
    (path) => path.startsWith(home) && path.endsWith(".md") && !identifyTranslatedPage(path),
  );
  return (isDated ? own.reverse() : own).map((path) => ({ ...nameParts(home, path, isDated), path }));
}

interface MarkdownFolder extends Pick<
  Collection,
  "name" | "label" | "singular" | "hint" | "home" | "route" | "fields"
> {
  store: ContentStore;
}

const getTitle = ({ title, id }: EntryValue): string => String(title ?? id ?? "");

/** A page that moves lists its old address in its front matter, so that the links that people have go on working. */
function keepFormerAddress(source: string, from: string, to: string): string {
  if (from === to) return source;
  const addresses = new Set([...readFrontMatter(source).redirectFrom, from]);
  addresses.delete(to);
  return writeSetting(source, "redirect_from", [...addresses]);
}

/** The pages or the news posts of one folder. A post's file is named by its date and its address. */
export function createMarkdownCollection({ store, ...about }: MarkdownFolder): Collection {
  const { home, fields } = about;
  const isDated = fields.some(({ key }) => key === "date");
  const getFile = ({ date, id }: EntryValue): string => `${home}${date ? `${date}-` : ""}${id}.md`;
  const getAddress = ({ id }: EntryValue): string =>
    (isDated ? postPath : pagePath)(String(id).replace(/\/_?index$/, ""), parseInt(home));

  function read(path: string): EntryValue | undefined {
    const source = store.text(path);
    if (source === undefined) return undefined;
    return cleanValue(groupFields(fields), {
      ...splitPage(source),
      ...nameParts(home, path, isDated),
      [MARK]: path,
    }) as EntryValue;
  }

  const entries = memoise(() =>
    listMarkdownFiles(home, store.paths, isDated).map(({ path }) => read(path) as EntryValue),
  );

  /** The page as it is now. Someone else may have given it another date or address since the form opened. */
  const findPresent = (entry: EntryValue): EntryValue | undefined =>
    read(getFile(entry)) ??
    listMarkdownFiles(home, store.paths, isDated)
      .filter(
        ({ id, path }) =>
          id === entry.id || readFrontMatter(store.text(path) ?? "").redirectFrom.includes(getAddress(entry)),
      )
      .map(({ path }) => read(path))[0];

  /** Throws if a page cannot be given this address. Returns true if it is there already, from a save whose answer was lost. */
  function isSavedAlready(entry: EntryValue): boolean {
    const mistake = validateAddress(String(entry.id ?? ""));
    if (mistake) throw new Error(mistake);
    const other = read(getFile(entry));
    if (other && !isSame(other, entry))
      throw new Error(
        `The ${about.singular} ${quote(getTitle(other))} has this address already. Change "Address".`,
      );
    return other !== undefined;
  }

  /** A page's translations move with it, and are removed with it if there is no `to`. */
  function moveTranslations(from: string, to: string | undefined): Edit[] {
    if (from === to) return [];
    return listPageTranslations(store, from).map(({ file: old, language }) => {
      const [base, file] = [store.text(old), to ? getTranslatedPageFile(to, language) : old];
      return { kind: "text", from: old, file, base, wanted: to && base };
    });
  }

  /** The form knows only the title and the text, so both versions are written into the page's present front matter. */
  function editPage(base: EntryValue | undefined, wanted: EntryValue | undefined): Edit[] {
    const present = base && findPresent(base);
    const named = present ?? base ?? wanted ?? {};
    const choosePart = (key: string): FieldValue =>
      wanted && wanted[key] !== base?.[key] ? wanted[key] : named[key];
    const target = { ...wanted, id: choosePart("id"), date: choosePart("date") };
    const [from, file] = [getFile(named), getFile(target)];
    if (wanted && (!base || from !== file) && isSavedAlready(target)) return [];
    const write = (entry: EntryValue): string =>
      writePage(present ? (store.text(from) ?? "") : "", (present ?? {}) as PageText, entry as PageText);
    const text = wanted && keepFormerAddress(write(wanted), getAddress(named), getAddress(target));
    const label = getTitle(named);
    const edit: Edit = { kind: "text", from, file, label, base: base && write(base), wanted: text };
    return [edit, ...moveTranslations(from, wanted && file)];
  }

  function toEdits({ base, wanted }: Versions<EntryValue[]>): Edit[] {
    const pairs = pairWithBase(wanted, base);
    const stays = new Set(pairs.values());
    return [
      ...base.flatMap((entry, at) => (stays.has(at) ? [] : editPage(entry, undefined))),
      ...wanted.flatMap((entry, at) => {
        const before = base[pairs.get(at) ?? -1];
        return isSame(before, entry) ? [] : editPage(before, entry);
      }),
    ];
  }

  return {
    ...about,
    entries,
    isReadable: () => true,
    getFile: getFile,
    getStartValues: (zone) => (isDated ? { date: formatIsoDate(Date.now(), zone) } : {}),
    describeEntry: (entry) => ({ name: getTitle(entry), details: [String(entry.date ?? entry.id)] }),
    proposeId: async ({ title }) => (await import("../../import/values/ids")).slugify(String(title ?? "")),
    toEdits,
  };
}
