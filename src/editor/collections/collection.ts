import type { Edit } from "../../changes/edits";
import type { Field } from "../../content/model/field-tree";
import { type EntryValue, serialise, type Versions } from "../../changes/values";
import type { SiteMap } from "../../content/site-map";

/** The addresses of an entry's own page, such as a talk's page. */
export function listOwnPaths(
  { year, collections }: { year: number; collections: readonly Collection[] },
  collection: Collection,
  entry: EntryValue,
  map: SiteMap,
): string[] {
  const file = collection.getFile(entry);
  const own = map.routes.filter(({ template, context = {} }) => {
    if (context.file) return context.file === file;
    // A talk and a speaker may share an id, so a route counts only if its template does not belong to another list.
    const owner = collections.find(({ singular }) => singular === template) ?? collection;
    return template && entry.id && context.id === entry.id && context.year === year && owner === collection;
  });
  return own.map(({ path }) => path);
}

/** One item of the editor's menu: a list with a form for each entry, or a file that is a single form. */
export interface Collection {
  name: string;
  label: string;
  /** What one entry is called. A single form has none. */
  singular?: string;
  hint?: string;
  /** The folder that its pictures' names are relative to: "" or a path that ends in a slash. */
  home: string;
  /** The page of the site that shows it, for the preview. */
  route?: string;
  /** The language in which the preview shows it, if not the main one. */
  language?: string;
  fields: readonly Field[];
  /** The saved entries. A single form has exactly one. */
  entries(): readonly EntryValue[];
  /** False for a file that was broken by hand, which no form can show. */
  isReadable(): boolean;
  getFile(entry: EntryValue): string;
  /** Entries can be neither added nor removed. */
  isFixed?: boolean;
  canReorder?: boolean;
  /** It can be filled from a sheet, and downloaded as one. */
  isImported?: boolean;
  /** The key of the time by which the site orders the entries. */
  orderedBy?: string;
  /** The entries that still need work, which the list shows first and under this heading. */
  toDo?: { heading: string; has(entry: EntryValue): boolean };
  /** The name and details that an entry's row in the list shows. */
  describeEntry(entry: EntryValue): { name: string; details: string[] };
  /** What a new entry has before anything is typed. */
  getStartValues?(zone: string): EntryValue;
  /** The id that a new entry is offered. `others` are new too, and not saved yet. */
  proposeId?(entry: EntryValue, others?: readonly EntryValue[]): Promise<string>;
  /** Turns a change of some entries into edits of files. Entries that are in neither version are left alone. */
  toEdits(entries: Versions<EntryValue[]>): Edit[];
}

/** These values of `holds` happen to equal a list's `singular`, but such a field does not refer to that list. */
const NOT_REFERENCES = /^(date|page)$/;

/** The list whose entries a field names. The model says `holds: "speaker"` for the list of speakers. */
export const findReferencedList = (field: Field, all: readonly Collection[]): Collection | undefined =>
  field.type === "text" && !NOT_REFERENCES.test(field.holds ?? "")
    ? all.find(({ singular }) => singular && singular === field.holds)
    : undefined;

const hashText = (text: string): string =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

/**
 * The last part of the address of each entry's form: its id where that is plain and unique, else a hash of what it
 * says. Its position would not do, since after someone else's save the same address would open another entry.
 */
export function listFormKeys(entries: readonly EntryValue[]): string[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const { id, date } = entry;
    const isPlain = typeof id === "string" && /^[a-z\d][\w-]*$/i.test(id) && !taken.has(id);
    let item = isPlain ? id : `_${hashText(serialise(id ? { id, date } : entry))}`;
    while (taken.has(item)) item += "_";
    taken.add(item);
    return item;
  });
}
