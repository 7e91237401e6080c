import type { Edit } from "../../changes/edits";
import type { Field } from "../../content/model/field-tree";
import type { Versions } from "../../changes/values";
import { type EntryValue, serialise } from "../../changes/values";

/** One item of the editor's menu: a list with a form for each entry, or a file that is a single form. */
export interface Collection {
  name: string;
  label: string;
  /** What one entry is called. A single form has none. */
  singular?: string;
  hint?: string;
  /** The folder from which its pictures are named: "" or a path that ends in a slash. */
  home: string;
  /** The page of the site that shows it, for the preview. */
  route?: string;
  fields: readonly Field[];
  /** As they are saved. A single form has one. */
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
  /** What stands for an entry in a list. */
  describeEntry(entry: EntryValue): { name: string; details: string[] };
  /** What a new entry has before anything is typed. */
  getStartValues?(zone: string): EntryValue;
  /** The id that a new entry is offered. `others` are new too, and not saved yet. */
  proposeId?(entry: EntryValue, others?: readonly EntryValue[]): Promise<string>;
  /** The edits of files that a change of some entries comes to. The entries that it does not name stay. */
  toEdits(entries: Versions<EntryValue[]>): Edit[];
}

/** Kinds of text that are also what some list calls an entry. */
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
