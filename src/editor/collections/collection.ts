import type { FileChange } from "../../content/folder";
import type { Field } from "../forms/fields";
import type { Clash, Edit } from "../merge/merge";
import type { Entry } from "../merge/values";

export interface Merged {
  changes: FileChange[];
  clashes: Clash[];
}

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
  /** As they were when the editor opened. */
  entries: readonly Entry[];
  /** Entries can be neither added nor removed. */
  isFixed?: boolean;
  canReorder?: boolean;
  /** Its summaries start with a time, and are listed in that order, not the file's. */
  isListedByTime?: boolean;
  /** The line that stands for an entry in the list. */
  summaryOf(entry: Entry): string;
  /** The id that a new entry is offered. */
  proposeId?(entry: Entry, others: readonly Entry[]): string;
  /** Makes an edit of the entries in the content as it is now. */
  merge(edit: Edit<Entry[]>): Merged;
}

/** The last part of the address of each entry's form: its id where that is plain and unique, else its place. */
export function itemsFor(entries: readonly Entry[]): string[] {
  const taken = new Set<string>();
  return entries.map(({ id }, at) => {
    const item = typeof id === "string" && /^[a-z\d][\w-]*$/i.test(id) && !taken.has(id) ? id : `_${at + 1}`;
    taken.add(item);
    return item;
  });
}
