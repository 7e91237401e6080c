import { memoise } from "../../lib/util/memoise";
import type { Edit } from "../../changes/edits";
import { quote } from "../../content/wording";
import { formatIsoDate } from "../../lib/time/moment";
import { readFrontMatter, writeSetting } from "../../content/markdown/front-matter";
import { pagePath, postPath } from "../../lib/addresses/routes";
import { type Field, groupFields } from "../../content/model/field-tree";
import {
  cleanValue,
  type EntryValue,
  type FieldValue,
  isSame,
  MARK,
  type Versions,
} from "../../changes/values";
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

/** Splits a page into front matter and comments, the first heading, and the body. */
const PARTS =
  /^((?:(?:---|\+\+\+)\n(?:(?!title *[:=]).*\n)*?(?:---|\+\+\+)\n)?(?:\s|<!--(?:(?!-->)[^])*-->)*)# +(.*)(\n*)([^]*)$/;

/** A title in the front matter, as a moved page has, stands in for the first heading. */
function readParts(source: string): {
  top: string;
  title?: string;
  gap: string;
  body: string;
  isSetting?: true;
} {
  const front = readFrontMatter(source);
  // Front matter with no heading under it is no part of the text either, and a new title goes into it.
  if (front.title !== undefined || (front.length > 0 && !PARTS.test(source))) {
    const body = source.slice(front.length).replace(/^\n+/, "");
    return {
      top: source.slice(0, source.length - body.length),
      title: front.title,
      gap: "",
      body,
      isSetting: true,
    };
  }
  const [, top = "", title, gap = "", body = source] = PARTS.exec(source) ?? [];
  return { top, title, gap, body };
}

export function splitPage(source: string): EntryValue {
  const { title, body } = readParts(source);
  return { title, text: body };
}

/** The page with the title and text of `wanted`. A part that `present` has already stays as it was typed. */
function writePage(source: string, present: EntryValue, wanted: EntryValue): string {
  const { top, title, gap, body, isSetting } = readParts(source);
  const heading = present.title === wanted.title ? title : wanted.title;
  const rest = present.text === wanted.text ? body : wanted.text ? `${wanted.text}\n` : "";
  if (isSetting) {
    const settings = heading === title ? top : writeSetting(top, "title", String(heading ?? ""));
    return settings.replace(/(?<!\n)$/, "\n") + rest;
  }
  const space = body && gap ? gap : "\n".repeat(rest ? 2 : 1);
  return top + (heading ? `# ${heading}${space}` : "") + rest;
}

function nameParts(home: string, path: string, isDated: boolean): EntryValue {
  const name = path.slice(home.length, -".md".length);
  const [, date, id = name] = (isDated && /^(\d{4}-\d\d-\d\d)-(.+)$/.exec(name)) || [];
  return { id, date };
}

/** A folder's pages, or its posts with the newest first. */
export function listMarkdownFiles(
  home: string,
  paths: readonly string[],
  isDated: boolean,
): (EntryValue & { path: string })[] {
  const own = paths.filter((path) => path.startsWith(home) && path.endsWith(".md"));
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
      writePage(present ? (store.text(from) ?? "") : "", present ?? {}, entry);
    const text = wanted && keepFormerAddress(write(wanted), getAddress(named), getAddress(target));
    return [{ kind: "text", from, file, label: getTitle(named), base: base && write(base), wanted: text }];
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
