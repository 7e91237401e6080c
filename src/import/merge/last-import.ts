// An import is a three-way merge between what the file says, what it said last time, and what the list says now.
// Only hashes are known of what it said last time. This module finds the entries that those hashes belong to.
import { pairCertain, pairLikely, type Pairs } from "../../changes/pairing";
import { type EntryValue, serialise } from "../../changes/values";
import type { ListName } from "../../content/lists";
import { quote } from "../../content/wording";
import { formatHashes, type Hashes, hashText, parseHashes } from "../../lib/text/hashes";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { createYesNoDoubt } from "../import-error";
import { getSheetRules, getSubjectField } from "../lists";
import type { ListEntry, MatchingRules } from "../lists/types";
import type { ImportMemory } from "../memory";
import type { Origin, PlainObject } from "../types";
import { cut, oneLine } from "../values/text";
import type { ListChange, Row } from "./types";

/** The fields that only identify an entry, and `day`, which always follows `start`. */
const NOT_COMPARED = new Set(["id", "sourceId", "formerIds", "sample", "day"]);

/** The hashes of one row of an earlier import. Besides one for each field, it has those that are listed below. */
interface SavedRow {
  key: string;
  isOfThisSource: boolean;
  /**
   * `#row` is the hash of what identifies the row, and `id` that of its entry's id. `=links` is the hash of the
   * links that the entry ended up with, if they differ from the row's own; any field can have such a second hash.
   */
  hashes: Hashes;
}

/**
 * Pairs the hashes of some earlier entries with those of the present ones: first by id or as a whole, then by the
 * `subject` (the name or title) if only one has it. Entries without ids are finally paired by their likeness.
 */
export function pairHashes(
  earlier: readonly EntryValue[],
  present: readonly EntryValue[],
  subject: string,
): Pairs {
  const pairs = pairCertain(earlier, present);
  const taken = new Set(pairs.values());
  const groupBySubject = (list: readonly EntryValue[], paired: Pairs | Set<number>): Map<string, number[]> =>
    groupBy(list.keys(), (at) => (paired.has(at) ? undefined : (list[at]?.[subject] as string | undefined)));
  const candidates = groupBySubject(present, taken);
  for (const [hash, [at, otherAt]] of groupBySubject(earlier, pairs)) {
    const [found, otherFound] = candidates.get(hash) ?? [];
    if (at !== undefined && found !== undefined && (otherAt ?? otherFound) === undefined)
      pairs.set(at, found);
  }
  return earlier.some(({ id }) => id) ? pairs : pairLikely(earlier, present, pairs);
}

function showValue(value: unknown): string {
  if (typeof value === "object")
    return Object.values(value ?? {})
      .map(showValue)
      .join(", ");
  return oneLine(String(value ?? "(empty)"));
}

/** Asks which value should stay where both the list and the file have changed one field. True means the file's. */
export function askAboutClash(
  problems: Findings,
  origin: Origin,
  { title, field, present, wanted }: { title: string; field: string; present: unknown; wanted: unknown },
): boolean {
  const doubt = createYesNoDoubt(
    "clash",
    serialise([title, field, present, wanted]),
    `The ${quote(field)} of ${quote(title)} has changed both on the site and in the file. Which should stay?`,
    ["file", `The file's: ${cut(showValue(wanted), 200)}`],
    ["site", `The site's: ${cut(showValue(present), 200)}`],
    "waits",
  );
  return problems.settle(doubt.saveOnly("site"), origin, showValue(wanted)) ?? false;
}

/** Asks whether to add a row whose entry someone has removed. If the row has not changed since, it stays out. */
export function askToAddAgain(
  problems: Findings,
  origin: Origin,
  title: string,
  hasChanged: boolean,
): boolean {
  const doubt = createYesNoDoubt(
    "removed",
    title,
    `${quote(title)} has been removed from the site, and ${hasChanged ? "has changed" : "is still"} in the file. Should it come back?`,
    ["add", "Yes, add it again"],
    ["out", "No, leave it removed"],
    hasChanged && "waits",
  );
  return problems.settle(doubt.saveOnly("out"), origin, title) ?? false;
}

/** What a row was in the last import of its source. */
export interface Recalled<T> {
  /** The entry that it made or updated. Undefined means that someone has removed that entry. */
  entry?: T;
  /** The entry has no id and now has another name, so it was only recognised by its other fields. */
  isGuess: boolean;
  hasChanged: boolean;
}

/** What earlier imports said about the entries of one list. */
export class LastImport<T extends ListEntry> {
  private readonly subject: string;
  private readonly savedByEntry = new Map<T, SavedRow[]>();
  private readonly savedByIdentity: Map<string, { saved: SavedRow; entry?: T }[]>;
  /** The hashes to save for each entry that a row went into, and the fields that were taken from the row. */
  private readonly toSave = new Map<T, { hashes: Hashes; taken: string[] }>();

  constructor(
    private readonly name: ListName,
    private readonly entries: readonly T[],
    private readonly rules: MatchingRules<T>,
    private readonly memory: ImportMemory,
  ) {
    this.subject = getSubjectField(getSheetRules(name));
    const linked = [...groupBy(memory.list(`${name}/`), ([key]) => key.split("/")[1])].flatMap(
      ([source, pairs]) =>
        this.linkToEntries(
          pairs.map(([key, text]) => ({
            key,
            isOfThisSource: source === memory.sourceId,
            hashes: parseHashes(text),
          })),
        ),
    );
    for (const { saved, entry } of linked)
      if (entry) this.savedByEntry.set(entry, [...(this.savedByEntry.get(entry) ?? []), saved]);
    // Whoever empties the whole list and imports again wants to start afresh.
    const isEmptied = entries.every(({ sample }) => sample);
    if (isEmptied) for (const { saved, entry } of linked) if (!entry) memory.set(saved.key, undefined);
    this.savedByIdentity = groupBy(isEmptied ? [] : linked, ({ saved }) =>
      saved.isOfThisSource ? saved.hashes["#row"] : undefined,
    );
  }

  private linkToEntries(rows: SavedRow[]): { saved: SavedRow; entry?: T }[] {
    const isField = (key: string): boolean => /^\w/.test(key);
    const earlier = rows.map(({ hashes }) =>
      Object.fromEntries(Object.entries(hashes).filter(([key]) => isField(key))),
    );
    const fields = earlier.some(({ id }) => id)
      ? ["id", this.subject]
      : [...new Set(earlier.flatMap(Object.keys))];
    const present = this.entries.map((entry) => ({
      ...Object.fromEntries(
        fields.filter((field) => field in entry).map((field) => [field, this.hashField(entry, field)]),
      ),
      formerIds: entry.formerIds?.map((id) => this.hashField({ id } as T, "id")),
    }));
    const pairs = pairHashes(earlier, present, this.subject);
    return rows.map((saved, at) => ({ saved, entry: this.entries[pairs.get(at) ?? -1] }));
  }

  private hashField(entry: Partial<T>, field: string): string {
    return hashText(this.rules.compareBy?.[field]?.(entry) ?? serialise((entry as PlainObject)[field]));
  }

  private hashRow({ fields, clears = [] }: Row<T>): Hashes {
    const said = [...Object.keys(fields), ...clears].filter((field) => !NOT_COMPARED.has(field));
    return Object.fromEntries(said.map((field) => [field, this.hashField(fields, field)]));
  }

  private hashIdentity({ fields }: Row<T>): string {
    const { repeat, distinct, title } = this.rules;
    return hashText(fields.sourceId ?? `${repeat(fields) ?? title(fields)}\n${distinct?.(fields)}`);
  }

  private findOwn(entry: T): SavedRow | undefined {
    return this.savedByEntry.get(entry)?.find(({ isOfThisSource }) => isOfThisSource);
  }

  /** Whether an earlier import of this source made or updated the entry. */
  hasImported(entry: T): boolean {
    return this.findOwn(entry) !== undefined;
  }

  /** Makes a search for the `entries` that this source listed last time under the name or title that a row has. */
  createTitleSearch(entries: readonly T[]): (row: Row<T>) => T[] {
    const byTitle = groupBy(entries, (entry) => this.findOwn(entry)?.hashes[this.subject]);
    return ({ fields }) => byTitle.get(this.hashField(fields, this.subject)) ?? [];
  }

  /** Recognises the rows that this source had last time, however their entries have been edited since. */
  recall(rows: readonly Row<T>[]): Map<Row<T>, Recalled<T>> {
    const recalled = new Map<Row<T>, Recalled<T>>();
    if (this.savedByIdentity.size === 0) return recalled;
    for (const [identity, [row, otherRow]] of groupBy(rows, (each) => this.hashIdentity(each))) {
      const [found, otherFound] = this.savedByIdentity.get(identity) ?? [];
      if (!row || !found || otherRow || otherFound) continue;
      const { entry, saved } = found;
      const isRenamed =
        entry !== undefined && this.hashField(entry, this.subject) !== saved.hashes[this.subject];
      const hasChanged =
        !entry && Object.entries(this.hashRow(row)).some(([field, hash]) => saved.hashes[field] !== hash);
      recalled.set(row, { entry, isGuess: isRenamed && entry.id === undefined, hasChanged });
    }
    return recalled;
  }

  /** Forgets the row of a removed entry, because the entry is being added again. */
  forget(row: Row<T>): void {
    for (const { saved } of this.savedByIdentity.get(this.hashIdentity(row)) ?? [])
      this.memory.set(saved.key, undefined);
  }

  /**
   * Returns the fields of an entry that its row must leave alone: those whose cells have not changed since the last
   * import, and those that were changed on both sides, unless the user prefers the file's value.
   */
  listFieldsToKeep(entry: T, row: Row<T>, problems: Findings): string[] {
    const [said, own] = [this.hashRow(row), this.findOwn(entry)?.hashes ?? {}];
    const history = (this.savedByEntry.get(entry) ?? []).map(({ hashes }) => hashes);
    const kept = Object.keys(said).filter((field) => {
      if (said[field] === own[field]) return true;
      const present = this.hashField(entry, field);
      const earlier = history.filter((hashes) => hashes[field]);
      const isEdited =
        earlier.length > 0 &&
        earlier.every((hashes) => present !== hashes[field] && present !== hashes[`=${field}`]);
      if (!isEdited || present === said[field]) return false;
      // A new source that repeats what another source said brings no news, so the edit stays.
      if (!own[field] && earlier.some((hashes) => hashes[field] === said[field])) return true;
      const [onSite, inFile] = [entry, row.fields].map((each) => (each as PlainObject)[field]);
      const clash = { title: this.rules.title(entry), field, present: onSite, wanted: inFile };
      return !askAboutClash(problems, row.origin, clash);
    });
    const taken = Object.keys(said).filter((field) => !kept.includes(field));
    this.toSave.set(entry, { hashes: { ...own, "#row": this.hashIdentity(row), ...said }, taken });
    return kept;
  }

  /** Notes the row of a new entry. If the new entry replaces a placeholder, `entry` is that placeholder. */
  noteNewEntry(entry: T, row: Row<T>): void {
    this.toSave.set(entry, { hashes: { "#row": this.hashIdentity(row), ...this.hashRow(row) }, taken: [] });
  }

  /** Saves the hashes for the next import. It is called last, once every entry has its final id and fields. */
  save({ after, added }: ListChange<T>): void {
    const versions = [
      ...this.entries.map((old, at) => [old, after[at]] as const),
      ...added.map((entry) => [entry, entry] as const),
    ];
    const toWrite: [key: string, hashes: Hashes][] = [];
    for (const [old, entry] of versions) {
      const own = this.findOwn(old);
      const { hashes, taken = [] } = this.toSave.get(old) ?? {};
      if (!entry) {
        for (const { key } of this.savedByEntry.get(old) ?? []) this.memory.set(key, undefined);
      } else if (hashes) {
        for (const field of taken) {
          hashes[`=${field}`] = this.hashField(entry, field);
          if (hashes[`=${field}`] === hashes[field]) Reflect.deleteProperty(hashes, `=${field}`);
        }
        if (entry.id !== undefined) hashes.id = this.hashField(entry, "id");
        if (own) this.memory.set(own.key, undefined);
        toWrite.push([`${this.name}/${this.memory.sourceId}/${hashes.id ?? hashes["#row"]}`, hashes]);
      } else if (own && entry !== old) {
        // The import itself changed this entry, for example by cancelling a missing talk. That is nobody's edit.
        const isUnchanged = ([field]: [string, string]): boolean =>
          this.hashField(old, field) === this.hashField(entry, field);
        toWrite.push([own.key, Object.fromEntries(Object.entries(own.hashes).filter(isUnchanged))]);
      }
    }
    for (const [key, hashes] of toWrite) this.memory.set(key, formatHashes(hashes));
  }
}
