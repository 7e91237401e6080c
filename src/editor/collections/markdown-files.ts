import type { FileChange } from "../../content/folder";
import { quote } from "../../content/wording";
import { dateIn } from "../../lib/moment";
import { readFrontMatter, writeSetting } from "../../content/markdown/front-matter";
import { pagePath, postPath } from "../../lib/page-paths";
import { type Field, groupOf } from "../forms/fields";
import { mergeLines } from "../merge/lines";
import type { Edit } from "../merge/merge";
import { pairInForm } from "../merge/pairing";
import { type Ask, keepsMine, removesChanged, restoresRemoved } from "../merge/questions";
import { type Entry, formValue, isSame, ITEM } from "../merge/values";
import type { ContentStore } from "../save/content-store";
import { type Collection, once } from "./collection";
import { addressMistake } from "./file-names";

const text = (key: string, label: string, hint: string, holds?: string, isRequired = true): Field => ({
  type: "text",
  key,
  label,
  hint,
  holds,
  isRequired,
});

const TITLE = text("title", "Title", "The heading of the page.", undefined, false);
const BODY = text("text", "Text", "", "page", false);

export const PAGE_FIELDS = [
  TITLE,
  text("id", "Address", 'The last part of its address. "calls/demos" puts it under "calls".', "id"),
  BODY,
];

export const POST_FIELDS = [
  TITLE,
  text("date", "Date", "A post dated in the future waits for the first change on or after that day.", "date"),
  BODY,
  text("id", "Address", "The last part of its address.", "id"),
];

/** Front matter and comments, the first heading, and the rest. Where front matter has a title, all is the rest. */
const PARTS =
  /^((?:(?:---|\+\+\+)\n(?:(?!title *[:=]).*\n)*?(?:---|\+\+\+)\n)?(?:\s|<!--(?:(?!-->)[^])*-->)*)# +(.*)(\n*)([^]*)$/;

export function split(source: string): Entry {
  const [, , title, , body = source] = PARTS.exec(source) ?? [];
  return { title, text: body };
}

/** Changes the title or the text of a page, and leaves the other as it was typed. */
function rewritten(source: string, { shown, saved }: Edit<Entry>): string {
  const [, top = "", title, gap = "", body = source] = PARTS.exec(source) ?? [];
  const heading = shown.title === saved.title ? title : saved.title;
  const rest = shown.text === saved.text ? body : saved.text ? `${saved.text}\n` : "";
  const space = body && gap ? gap : "\n".repeat(rest ? 2 : 1);
  return top + (heading ? `# ${heading}${space}` : "") + rest;
}

function nameParts(home: string, path: string, isDated: boolean): Entry {
  const name = path.slice(home.length, -".md".length);
  const [, date, id = name] = (isDated && /^(\d{4}-\d\d-\d\d)-(.+)$/.exec(name)) || [];
  return { id, date };
}

/** A folder's pages, or its posts with the newest first. */
export function markdownFiles(
  home: string,
  paths: readonly string[],
  isDated: boolean,
): (Entry & { path: string })[] {
  const own = paths.filter((path) => path.startsWith(home) && path.endsWith(".md"));
  return (isDated ? own.reverse() : own).map((path) => ({ ...nameParts(home, path, isDated), path }));
}

interface MarkdownFolder extends Pick<
  Collection,
  "name" | "label" | "singular" | "hint" | "home" | "route" | "fields"
> {
  store: ContentStore;
}

const titleOf = ({ title, id }: Entry): string => String(title ?? id ?? "");

/** My title and text, with what someone else has changed in them meanwhile. */
function withTheirs({ shown, saved }: Edit<Entry>, theirs: Entry, ask: Ask): Entry {
  const both = { ...saved };
  for (const { key, label } of [TITLE, BODY]) {
    const [was, mine, other] = [shown[key], saved[key], theirs[key]];
    if (mine === was) both[key] = other;
    else if (other !== was && other !== mine)
      both[key] =
        mergeLines(was, mine, other) ??
        (keepsMine(ask, [titleOf(shown), label], String(mine ?? ""), String(other ?? "")) ? mine : other);
  }
  return both;
}

/** A page that moves lists its old address in its front matter, so that the links that people have go on working. */
function keepFormerAddress(source: string, from: string, to: string): string {
  if (from === to) return source;
  const addresses = new Set([...readFrontMatter(source).redirectFrom, from]);
  addresses.delete(to);
  return writeSetting(source, "redirect_from", [...addresses]);
}

/** The pages or the news posts of one folder. A post's file is named by its date and its address. */
export function markdownCollection({ store, ...about }: MarkdownFolder): Collection {
  const { home, fields } = about;
  const isDated = fields.some(({ key }) => key === "date");
  const fileOf = ({ date, id }: Entry): string => `${home}${date ? `${date}-` : ""}${id}.md`;
  const addressOf = ({ id }: Entry): string =>
    (isDated ? postPath : pagePath)(String(id).replace(/\/_?index$/, ""), parseInt(home));

  function read(path: string): Entry | undefined {
    const source = store.text(path);
    if (source === undefined) return undefined;
    return formValue(groupOf(fields), {
      ...split(source),
      ...nameParts(home, path, isDated),
      [ITEM]: path,
    }) as Entry;
  }

  function remove(entry: Entry, ask: Ask): FileChange[] {
    const theirs = read(fileOf(entry));
    const goes = theirs && (isSame(theirs, entry) || removesChanged(ask, [titleOf(theirs)]));
    return goes ? [{ file: fileOf(entry), data: null }] : [];
  }

  function write(before: Entry | undefined, entry: Entry, ask: Ask): FileChange[] {
    const [from, to] = [fileOf(before ?? entry), fileOf(entry)];
    if (!before || from !== to) {
      const mistake = addressMistake(String(entry.id ?? ""));
      if (mistake) throw new Error(mistake);
      const other = read(to);
      if (isSame(other, entry)) return [];
      if (other)
        throw new Error(
          `The ${about.singular} ${quote(titleOf(other))} has this address already. Change "Address".`,
        );
    }
    const theirs = before && read(from);
    if (before && !theirs && !restoresRemoved(ask, [titleOf(before)])) return [];
    const saved = before && theirs ? withTheirs({ shown: before, saved: entry }, theirs, ask) : entry;
    const source = rewritten(store.text(from) ?? "", { shown: theirs ?? {}, saved });
    const change = store.rewrite(
      to,
      theirs ? keepFormerAddress(source, addressOf(theirs), addressOf(entry)) : source,
    );
    return theirs && from !== to ? [change, { file: from, data: null }] : [change];
  }

  function merge({ shown, saved }: Edit<Entry[]>, ask: Ask): FileChange[] {
    const wasAt = pairInForm(saved, shown);
    const stays = new Set(wasAt.values());
    return [
      ...shown.flatMap((entry, at) => (stays.has(at) ? [] : remove(entry, ask))),
      ...saved.flatMap((entry, at) => {
        const before = shown[wasAt.get(at) ?? -1];
        return isSame(before, entry) ? [] : write(before, entry, ask);
      }),
    ];
  }

  return {
    ...about,
    entries: once(() => markdownFiles(home, store.paths, isDated).map(({ path }) => read(path) as Entry)),
    isReadable: () => true,
    fileOf,
    startOf: (zone) => (isDated ? { date: dateIn(Date.now(), zone) } : {}),
    rowOf: (entry) => ({ name: titleOf(entry), details: [String(entry.date ?? entry.id)] }),
    proposeId: async ({ title }) => (await import("../../import/values/ids")).slugOf(String(title ?? "")),
    merge,
  };
}
