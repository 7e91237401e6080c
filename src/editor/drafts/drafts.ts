import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import { Signal } from "../signal";

/** Work that is not saved yet. */
export interface Draft<T = unknown> {
  /** What the first screen calls it, and where it is taken up again. */
  label: string;
  address: string;
  at: number;
  work: T;
  /** It says nothing new, as after a space is typed, so it lasts only as long as its form is open. */
  isBlank?: boolean;
}

/** One site's unsaved work. It is read from memory, and each change is written through to the browser's database. */
export class Drafts {
  readonly changed = new Signal();
  /** The browser refuses to keep drafts, so a reload would lose them. */
  isUnsafe = false;
  private kept = new Map<string, Draft>();
  private readonly database: UseStore;
  private readonly unwritten = new Set<string>();
  private writing: Promise<void> | undefined;

  constructor(site: string) {
    this.database = createStore(`editor drafts ${site}`, "drafts");
  }

  async load(): Promise<void> {
    try {
      this.kept = new Map(await entries<string, Draft>(this.database));
    } catch {
      this.isUnsafe = true;
    }
  }

  get<T>(key: string): Draft<T> | undefined {
    return this.kept.get(key) as Draft<T> | undefined;
  }

  /** Newest first. */
  all(): [key: string, draft: Draft][] {
    return [...this.kept].filter(([, { isBlank }]) => !isBlank).sort((a, b) => b[1].at - a[1].at);
  }

  set(key: string, draft: Draft | undefined): void {
    if (draft) this.kept.set(key, draft);
    else this.kept.delete(key);
    this.unwritten.add(key);
    this.writing ??= this.write().finally(() => (this.writing = undefined));
    this.changed.send();
  }

  async clear(): Promise<void> {
    for (const key of [...this.kept.keys()]) this.set(key, undefined);
    await this.writing;
  }

  /** Whether leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return (this.isUnsafe || this.writing !== undefined) && this.all().length > 0;
  }

  private async write(): Promise<void> {
    for (const key of this.unwritten) {
      this.unwritten.delete(key);
      const draft = this.kept.get(key);
      try {
        await (draft && !draft.isBlank ? set(key, draft, this.database) : del(key, this.database));
      } catch {
        this.isUnsafe = true;
        this.changed.send();
      }
    }
  }
}
