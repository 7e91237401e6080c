import type { FileChange } from "../../content/folder";
import { slugOf } from "../../import/values/ids";
import type { Field, ObjectField } from "../forms/fields";
import type { Clash, Edit } from "../merge/merge";
import { pairInForm } from "../merge/pairing";
import { type Entry, formValue, isSame } from "../merge/values";
import type { ContentStore } from "../save/content-store";
import type { Collection, Merged } from "./collection";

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
  text("id", "Address", "The last part of its address.", "id"),
  text("date", "Date", "A post dated in the future waits for the first change on or after that day.", "date"),
  BODY,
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

/** The pages or the news posts of one folder. A post's file is named by its date and its address. */
export function markdownCollection({ store, ...about }: MarkdownFolder): Collection {
  const { home, fields } = about;
  const field: ObjectField = { type: "object", key: "", label: "", isRequired: true, fields };
  const isDated = fields.some(({ key }) => key === "date");
  const pathOf = ({ date, id }: Entry): string => `${home}${date ? `${date}-` : ""}${id}.md`;

  function read(path: string): Entry | undefined {
    const source = store.text(path);
    return source === undefined
      ? undefined
      : (formValue(field, { ...split(source), ...nameParts(home, path, isDated) }) as Entry);
  }

  function merge({ shown, saved }: Edit<Entry[]>): Merged {
    const changes: FileChange[] = [];
    const clashes: Clash[] = [];
    const wasAt = pairInForm(saved, shown);
    const stays = new Set(wasAt.values());
    for (const entry of shown.filter((_, at) => !stays.has(at))) {
      const theirs = read(pathOf(entry));
      if (theirs) changes.push({ file: pathOf(entry), data: null });
      if (theirs && !isSame(theirs, entry))
        clashes.push({ place: [pathOf(entry)], theirs: String(theirs.text) });
    }
    for (const [at, entry] of saved.entries()) {
      const before = shown[wasAt.get(at) ?? -1];
      if (isSame(before, entry)) continue;
      const [from, to] = [pathOf(before ?? entry), pathOf(entry)];
      if (/(^|\/)\.|\/\/|[\\:*?"<>|]/.test(to))
        throw new Error('An address may have only letters, digits, "-" and "/". Change "Address".');
      const atNewPath = before && from === to ? undefined : read(to);
      if (isSame(atNewPath, entry)) continue;
      if (atNewPath) throw new Error(`There is already a ${about.singular} at ${to}. Change "Address".`);
      const theirs = before && read(from);
      if (before && !theirs) clashes.push({ place: [from] });
      for (const { key, label } of before && theirs ? [TITLE, BODY] : []) {
        const [was, mine, other] = [before?.[key], entry[key], theirs?.[key]];
        if (mine !== was && other !== was && other !== mine)
          clashes.push({ place: [label], theirs: String(other ?? "") });
      }
      const source = rewritten(store.text(from) ?? "", { shown: (theirs && before) ?? {}, saved: entry });
      changes.push(store.rewrite(to, source));
      if (theirs && from !== to) changes.push({ file: from, data: null });
    }
    return { changes, clashes };
  }

  const entries = markdownFiles(home, store.paths, isDated).map(({ path }) => read(path));
  return {
    ...about,
    entries: entries.filter((entry) => entry !== undefined),
    summaryOf: ({ date, title, id }) => [date, title ?? id].filter(Boolean).join(" · "),
    proposeId: ({ title }) => slugOf(String(title ?? "")),
    merge,
  };
}
