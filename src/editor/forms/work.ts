import type { FileChange } from "../../content/folder";
import { baseName } from "../../content/read/file-names";

import type { Collection } from "../collections/collection";
import type { OpenEdition } from "../editor";
import type { Edit } from "../merge/merge";
import type { Ask } from "../merge/questions";
import { type Entry, formValue, isSame, ITEM, signature, type Value } from "../merge/values";
import { planUploads, type Uploads } from "../save/uploads";
import { type Field, groupOf } from "./fields";
import { followingNewId, keepFormerId } from "./new-id";

/** All that one form holds before it is saved. */
export interface Work {
  /** The entries as they were when the form opened. One with no id is known by its neighbours, so they are kept too. */
  shown: Entry[];
  /** The place of the form's entry in `shown`; -1 for a new one. */
  at: number;
  /** As it is typed. */
  value: Entry;
  /** The id that the form last offered. While the entry still has it, the id follows the name. */
  proposedId?: string;
  /** New entries of other lists, by the list's name: a talk's form can add its speaker. */
  added: Record<string, Entry[]>;
  files: Uploads;
  /** What is typed into a picker and not chosen yet, by the field's path. */
  unpicked?: Record<string, string>;
}

export const newEntry = (fields: Entry = {}): Entry => ({ ...fields, [ITEM]: crypto.randomUUID() });

/** A form for one of a list's entries, or for a new one. */
export function openWork(collection: Collection, entry: Entry): Work {
  const all = collection.entries();
  const hasIds = collection.fields.some(({ key }) => key === "id");
  const shown =
    all.includes(entry) && hasIds && entry.id ? [entry] : hasIds && !all.includes(entry) ? [] : [...all];
  return { shown, at: shown.indexOf(entry), value: entry, added: {}, files: {} };
}

/** The entry as it would be saved. */
export const cleanEntry = ({ fields }: Collection, value: Entry): Entry =>
  (formValue(groupOf(fields), value) ?? { [ITEM]: value[ITEM] }) as Entry;

export const isChanged = (collection: Collection, { shown, at, value, unpicked = {} }: Work): boolean =>
  !isSame(shown[at] ?? {}, cleanEntry(collection, value)) ||
  Object.values(unpicked).some((text) => text.trim());

/** Takes `present` for each field that was not edited, and returns the new base and the new edited value. */
function rebaseValue(field: Field, base: Value, edited: Value, present: Value): [Value, Value] {
  if (isSame(base, present)) return [base, edited];
  if (isSame(base, formValue(field, edited))) return [present, present];
  if (field.type !== "object") return [base, edited];
  const [newBase, newEdited] = [{ ...(base as Entry) }, { ...(edited as Entry) }];
  for (const child of field.fields) {
    const { key } = child;
    [newBase[key], newEdited[key]] = rebaseValue(
      child,
      newBase[key],
      newEdited[key],
      (present as Entry)?.[key],
    );
  }
  return [newBase, newEdited];
}

/** Brings unsaved work up to date, so that the form never shows an old value in a field that was not edited. */
export function rebaseWork(collection: Collection, work: Work): Work {
  const base = work.shown[work.at];
  const entries = collection.entries();
  const present = collection.singular
    ? entries.find(
        (entry) => base?.id && entry.id === base.id && collection.fileOf(entry) === collection.fileOf(base),
      )
    : entries[0];
  if (!base || !present || isSame(base, present)) return work;
  const [newBase, value] = rebaseValue(groupOf(collection.fields), base, work.value, present) as [
    Entry,
    Entry,
  ];
  return isSame(base, newBase) ? work : { ...work, shown: work.shown.with(work.at, newBase), value };
}

/** The changes that a form makes. A file or an added entry goes with it only while the form still names it. */
export async function planWork(
  edition: OpenEdition,
  collection: Collection,
  work: Work,
  ask: Ask,
): Promise<FileChange[]> {
  const { shown, at } = work;
  const entry = keepFormerId(collection, shown[at], cleanEntry(collection, work.value));
  const typed = signature(entry);
  const files = Object.entries(work.files).filter(([path]) => typed.includes(baseName(path)));
  // A list is merged once, with all its edits: a second change of one file would replace the first.
  const edits = new Map<Collection, Edit<Entry[]>>();
  function add(list: Collection, { shown, saved }: Edit<Entry[]>): void {
    const earlier = edits.get(list) ?? { shown: [], saved: [] };
    edits.set(list, { shown: [...shown, ...earlier.shown], saved: [...saved, ...earlier.saved] });
  }
  for (const [name, entries] of Object.entries(work.added)) {
    const saved = entries.filter(({ id }) => typed.includes(JSON.stringify(id)));
    add(edition.named(name), { shown: [], saved });
  }
  add(collection, { shown, saved: at < 0 ? [...shown, entry] : shown.with(at, entry) });
  for (const [list, edit] of await followingNewId(edition, collection, shown[at], entry, ask))
    add(list, edit);
  return [
    // On disk the files are written in turn, and a text must never name what is not there yet.
    ...(await planUploads(edition.store, Object.fromEntries(files), ask)),
    ...[...edits].flatMap(([list, edit]) => list.merge(edit, ask)),
  ];
}

export const planRemoval = (collection: Collection, { shown, at }: Work, ask: Ask): FileChange[] =>
  collection.merge({ shown, saved: shown.toSpliced(at, 1) }, ask);
