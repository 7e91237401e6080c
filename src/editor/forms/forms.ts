import { type Collection, itemsFor } from "../collections/collection";
import type { Clash } from "../merge/merge";
import { type Entry, formValue, isSame, ITEM } from "../merge/values";
import type { ContentStore } from "../save/content-store";
import { SaveError } from "../save/save-error";
import { saveAndTell } from "../shell/notice";
import { entryPath, SINGLE } from "./sveltia-config";
import { asPlainText, LABEL, ORDER, SUMMARY } from "./sveltia-fields";
import type { Writes } from "./virtual-folder";

interface Shown {
  entry: Entry;
  order: number;
}

const entryOf = ({ fields }: Collection, typed: unknown): Entry =>
  (formValue({ type: "object", key: "", label: "", isRequired: true, fields }, typed) ?? {}) as Entry;

const inOrder = (shown: Map<string, Shown>): Entry[] =>
  [...shown.values()].sort((a, b) => a.order - b.order).map(({ entry }) => entry);

/** What the forms have been given of each collection, and the step from a save of Sveltia's to one of ours. */
export class Forms {
  /** By collection, then by the path at which Sveltia knows the entry. */
  private readonly shown = new Map<Collection, Map<string, Shown>>();
  /** The clashes that the editor has been told of. Saving again then settles them in the editor's favour. */
  private told = new Set<string>();

  constructor(
    private readonly store: ContentStore,
    readonly collections: readonly Collection[],
  ) {
    for (const collection of collections) {
      const items = collection.singular ? itemsFor(collection.entries) : [SINGLE];
      const shown = items.map((item, at) => {
        const entry = { ...collection.entries[at], [ITEM]: item };
        return [entryPath(collection, item), { entry, order: at + 1 }] as const;
      });
      this.shown.set(collection, new Map(shown));
    }
  }

  named(name: string): Collection | undefined {
    return this.collections.find((collection) => collection.name === name);
  }

  entriesOf(collection: Collection | undefined): Entry[] {
    return collection ? inOrder(this.shown.get(collection) ?? new Map()) : [];
  }

  /** The hidden fields by which Sveltia lists an entry. */
  listing(collection: Collection, typed: unknown): Entry {
    const summary = collection.summaryOf(entryOf(collection, typed));
    return { [SUMMARY]: asPlainText(summary), [LABEL]: summary };
  }

  /** Each entry as a file of its own, so that a list of 5,000 opens one form at a time. */
  files(): Map<string, string> {
    const files = new Map<string, string>();
    for (const [collection, shown] of this.shown) {
      for (const [path, { entry, order }] of shown) {
        const listing = collection.singular && { ...this.listing(collection, entry), [ORDER]: order };
        files.set(path, JSON.stringify({ ...entry, ...listing }));
      }
    }
    return files;
  }

  private refuseNew(clashes: readonly Clash[]): void {
    const keys = clashes.map((clash) => JSON.stringify(clash));
    const isNews = keys.some((key) => !this.told.has(key));
    this.told = new Set(keys);
    if (isNews) throw SaveError.fromClashes(clashes);
  }

  private afterWrites(collection: Collection, writes: Writes): Map<string, Shown> {
    const after = new Map(this.shown.get(collection));
    for (const [path, text] of writes) {
      if (!path.startsWith(`${collection.name}/`)) continue;
      const typed = text && (JSON.parse(text) as Entry);
      const { entry: before, order = after.size + 1 } = after.get(path) ?? {};
      const entry = { ...entryOf(collection, typed), [ITEM]: before?.[ITEM] ?? path };
      if (typed) after.set(path, { entry, order: Number(typed[ORDER]) || order });
      else after.delete(path);
    }
    return after;
  }

  private commitSubject(collection: Collection, after: Map<string, Shown>): string {
    const before = this.shown.get(collection) ?? new Map<string, Shown>();
    const names = [...new Map([...before, ...after])]
      .filter(([path]) => !isSame(before.get(path)?.entry, after.get(path)?.entry))
      .map(([, { entry }]) => collection.summaryOf(entry));
    const verb = after.size === before.size ? "Change" : after.size < before.size ? "Remove from" : "Add to";
    return `${verb} ${collection.label}${names.length === 1 && collection.singular ? `: ${names[0]}` : ""}`;
  }

  /** One save may span two lists, as when a talk's form adds its speaker. */
  async save(writes: Writes): Promise<void> {
    const removed = [...writes.keys()].filter((path) => writes.get(path) === undefined);
    // With a removal Sveltia also strikes the entry from whatever names it. That is left out, so the checks refuse.
    const names = new Set(
      (removed.length > 0 ? removed : [...writes.keys()]).map((path) => path.split("/")[0]),
    );
    const edited = this.collections
      .filter(({ name }) => names.has(name))
      .map((collection) => [collection, this.afterWrites(collection, writes)] as const);
    if (edited.length < names.size) throw new SaveError("Add pictures and files under Photos and Files.");

    await saveAndTell(this.store, {
      message: edited.map(([collection, after]) => this.commitSubject(collection, after)).join("; "),
      isRemoval: removed.length > 0,
      plan: () => {
        const merged = edited.map(([collection, after]) =>
          collection.merge({ shown: this.entriesOf(collection), saved: inOrder(after) }),
        );
        this.refuseNew(merged.flatMap(({ clashes }) => clashes));
        return merged.flatMap(({ changes }) => changes);
      },
    });
    this.told.clear();
    for (const [collection, after] of edited) this.shown.set(collection, after);
  }
}
