import { addFiles, type Edit } from "../../changes/edits";
import { baseName } from "../../content/read/file-names";
import { type Collection, findReferencedList, listOwnPaths } from "../collections/collection";
import type { OpenEdition } from "../editor";
import {
  cleanValue,
  type EntryValue,
  isSame,
  mapTexts,
  MARK,
  rebase,
  serialise,
  type Versions,
} from "../../changes/values";
import { readLanguages } from "../../changes/languages";
import type { Ask } from "../../changes/questions";
import { groupFields, type TextField } from "../../content/model/field-tree";
import { identifyTranslatedPage } from "../../content/translations/files";
import { count, quote } from "../../content/wording";

const MOST_NAMED = 5;

/** Matches an internal link, in a link field or inside Markdown, without its trailing slash, query or hash. */
const SITE_LINK = /(?<=^|\]\(|\]: )\/[^\s)#?]*[^\s)#?/]/g;

/** If an entry gets a new id, returns the edits that update the references and links to it. */
async function followNewId(
  edition: OpenEdition,
  target: Collection,
  before: EntryValue | undefined,
  after: EntryValue,
  ask: Ask,
): Promise<Edit[]> {
  if (!before?.id || !after.id || before.id === after.id) return [];
  const [from, to] = [String(before.id), String(after.id)];
  const { content } = await edition.store.check();
  const paths = (content ? listOwnPaths(edition, target, before, content.siteMap) : []).filter((path) =>
    path.endsWith(`/${from}/`),
  );
  function renamed(text: string, field: TextField): string {
    if (findReferencedList(field, [target])) return text === from ? to : text;
    if (!/^(link|markdown|page)$/.test(field.holds ?? "")) return text;
    return text.replace(SITE_LINK, (link) =>
      paths.includes(`${link}/`) ? link.slice(0, -from.length) + to : link,
    );
  }

  const names: string[] = [];
  const edits = edition.collections.flatMap((list): Edit[] => {
    const base = list.entries().filter(({ id }) => list !== target || id !== from);
    const wanted = base.map((entry) => mapTexts(groupFields(list.fields), entry, renamed) as EntryValue);
    const changed = base.filter((entry, at) => !isSame(entry, wanted[at]));
    names.push(...changed.map((entry) => quote(list.describeEntry(entry).name)));
    return changed.length > 0 ? list.toEdits({ base, wanted }) : [];
  });
  if (names.length > 0)
    ask({
      place: [target.describeEntry(after).name],
      text: `${count(names.length, "place still leads", "places still lead")} to ${quote(from)}: ${names.slice(0, MOST_NAMED).join(", ")}${names.length > MOST_NAMED ? " and more" : ""}.`,
      options: { follow: names.length > 1 ? "Change them too" : "Change it too" },
    });
  return edits;
}

/** An entry that gets a new id keeps the old one, so that its address, its stars and its calendar entry follow it. */
function keepFormerId({ fields }: Collection, before: EntryValue | undefined, after: EntryValue): EntryValue {
  if (!before?.id || before.id === after.id || !fields.some(({ key }) => key === "formerIds")) return after;
  const known = Array.isArray(after.formerIds) ? after.formerIds : [];
  // The first id stays even if the entry takes it again, because calendars know the entry by it.
  return { ...after, formerIds: [...new Set([...known, before.id])] };
}

/** All that one form holds before it is saved. */
export interface Work {
  /**
   * The entries as they were when the form opened. For an entry with no id the whole list is kept, to find it
   * again.
   */
  base: EntryValue[];
  /** The place of the form's entry in `base`; -1 for a new one. */
  at: number;
  /** The entry as it is typed, before it is cleaned. */
  value: EntryValue;
  /** The id that the form last offered. While the entry still has it, the id follows the name. */
  proposedId?: string;
  /** New entries of other lists, by the list's name: a talk's form can add its speaker. */
  added: Record<string, EntryValue[]>;
  /** Files that are not saved yet, by their path in the content folder. */
  files: Readonly<Record<string, Uint8Array>>;
  /** What is typed into a picker and not chosen yet, by the field's path. */
  unpicked?: Record<string, string>;
}

export const newEntry = (fields: EntryValue = {}): EntryValue => ({ ...fields, [MARK]: crypto.randomUUID() });

/** A form for one of a list's entries, or for a new one. */
export function openWork(collection: Collection, entry: EntryValue): Work {
  const all = collection.entries();
  const hasIds = collection.fields.some(({ key }) => key === "id");
  const base =
    all.includes(entry) && hasIds && entry.id ? [entry] : hasIds && !all.includes(entry) ? [] : [...all];
  return { base, at: base.indexOf(entry), value: entry, added: {}, files: {} };
}

/** The entry as it would be saved. */
export const cleanEntry = ({ fields }: Collection, value: EntryValue): EntryValue =>
  (cleanValue(groupFields(fields), value) ?? { [MARK]: value[MARK] }) as EntryValue;

export const isChanged = (collection: Collection, { base, at, value, unpicked = {} }: Work): boolean =>
  !isSame(base[at] ?? {}, cleanEntry(collection, value)) ||
  Object.values(unpicked).some((text) => text.trim());

/** Brings unsaved work up to date, so that the form never shows an old value in a field that was not edited. */
export function rebaseWork(collection: Collection, work: Work): Work {
  const base = work.base[work.at];
  const entries = collection.entries();
  const present = collection.singular
    ? entries.find(
        (entry) => base?.id && entry.id === base.id && collection.getFile(entry) === collection.getFile(base),
      )
    : entries[0];
  if (!base || !present || isSame(base, present)) return work;
  const fresh = rebase(
    groupFields(collection.fields),
    { base, wanted: work.value },
    present,
  ) as Versions<EntryValue>;
  return isSame(base, fresh.base)
    ? work
    : { ...work, base: work.base.with(work.at, fresh.base), value: fresh.wanted };
}

/** The edits that a form makes. A file or an added entry goes with it only while the form still names it. */
export async function planWork(
  edition: OpenEdition,
  collection: Collection,
  work: Work,
  ask: Ask,
): Promise<Edit[]> {
  const { base, at } = work;
  const entry = keepFormerId(collection, base[at], cleanEntry(collection, work.value));
  const typed = serialise(entry);
  const files = Object.entries(work.files).filter(([path]) => typed.includes(baseName(path)));
  const added = Object.entries(work.added).flatMap(([name, entries]) =>
    edition
      .getCollection(name)
      .toEdits({ base: [], wanted: entries.filter(({ id }) => typed.includes(JSON.stringify(id))) }),
  );
  return [
    ...addFiles(Object.fromEntries(files)),
    ...added,
    ...collection.toEdits({ base, wanted: at < 0 ? [...base, entry] : base.with(at, entry) }),
    ...(await followNewId(edition, collection, base[at], entry, ask)),
  ];
}

/** The edits of a save. Beyond the form's own, it offers to keep the translation of a text that was only corrected. */
export async function planSave(
  edition: OpenEdition,
  collection: Collection,
  work: Work,
  ask: Ask,
): Promise<Edit[]> {
  const edits = await planWork(edition, collection, work, ask);
  const { store } = edition;
  // A language that was removed may have left its pages, to be published again later.
  if (readLanguages(store.folder()).others.length === 0 && !store.paths.some(identifyTranslatedPage))
    return edits;
  const { keepTranslations } = await import("../../import/translations/edits");
  return [...edits, ...(await keepTranslations(store, edits, ask))];
}

export const planRemoval = (collection: Collection, { base, at }: Work): Edit[] =>
  collection.toEdits({ base, wanted: base.toSpliced(at, 1) });
