import type { FileChange } from "../../content/folder";
import { baseName } from "../../content/read/file-names";
import { count, quote } from "../../content/wording";
import { type Collection, targetOf } from "../collections/collection";
import type { OpenEdition } from "../editor";
import type { Edit } from "../merge/merge";
import type { Ask } from "../merge/questions";
import { type Entry, formValue, isSame, ITEM, mapTexts, signature } from "../merge/values";
import { planUploads, type Uploads } from "../save/uploads";
import { fieldsIn, groupOf } from "./fields";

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

export const isChanged = (collection: Collection, { shown, at, value }: Work): boolean =>
  !isSame(shown[at] ?? {}, cleanEntry(collection, value));

/** The entries of a list that name an id of `target`, and the same entries with another id in its place. */
function renamedIn(collection: Collection, target: Collection, from: string, to: string): Edit<Entry[]> {
  const group = groupOf(collection.fields);
  const refers = fieldsIn(group).some((field) =>
    targetOf(field.type === "list" ? field.item : field, [target]),
  );
  const shown = refers ? [...collection.entries()] : [];
  const saved = shown.map(
    (entry) =>
      mapTexts(group, entry, (text, field) =>
        text === from && targetOf(field, [target]) ? to : text,
      ) as Entry,
  );
  return { shown, saved };
}

function planRenaming(
  { collections }: OpenEdition,
  target: Collection,
  from: string,
  to: string,
  ask: Ask,
): FileChange[] {
  const edits = collections.map(
    (collection) => [collection, renamedIn(collection, target, from, to)] as const,
  );
  const names = edits.flatMap(([collection, { shown, saved }]) =>
    shown
      .filter((entry, at) => !isSame(entry, saved[at]))
      .map((entry) => quote(collection.rowOf(entry).name)),
  );
  if (names.length === 0) return [];
  ask({
    place: [target.label],
    text: `${count(names.length, "entry names", "entries name")} this ${target.singular} by its old id: ${names.slice(0, 5).join(", ")}${names.length > 5 ? " and more" : ""}.`,
    options: { follow: names.length > 1 ? "Change them too" : "Change it too" },
  });
  return edits.flatMap(([collection, edit]) => (edit.shown.length > 0 ? collection.merge(edit, ask) : []));
}

/** The changes that a form makes. A file or an added entry goes with it only while the form still names it. */
export async function planWork(
  edition: OpenEdition,
  collection: Collection,
  work: Work,
  ask: Ask,
): Promise<FileChange[]> {
  const { shown, at } = work;
  const entry = cleanEntry(collection, work.value);
  const typed = signature(entry);
  const files = Object.entries(work.files).filter(([path]) => typed.includes(baseName(path)));
  const added = Object.entries(work.added).flatMap(([name, entries]) => {
    const saved = entries.filter(({ id }) => typed.includes(JSON.stringify(id)));
    return edition.named(name).merge({ shown: [], saved }, ask);
  });
  const oldId = shown[at]?.id;
  return [
    // On disk the files are written in turn, and a text must never name what is not there yet.
    ...(await planUploads(edition.store, Object.fromEntries(files), ask)),
    ...added,
    ...collection.merge({ shown, saved: at < 0 ? [...shown, entry] : shown.with(at, entry) }, ask),
    ...(oldId && entry.id && oldId !== entry.id
      ? planRenaming(edition, collection, String(oldId), String(entry.id), ask)
      : []),
  ];
}

export const planRemoval = (collection: Collection, { shown, at }: Work, ask: Ask): FileChange[] =>
  collection.merge({ shown, saved: shown.toSpliced(at, 1) }, ask);
