import { clear, createStore, del, entries, set, type UseStore } from "idb-keyval";
import { Signal } from "../../lib/util/signal";

/** Work that is not saved yet. */
export interface Draft<T = unknown> {
  /** The label and the link that Overview shows for it. */
  label: string;
  address: string;
  at: number;
  work: T;
  /** True if it changes nothing, as when only a space was typed. Such a draft is dropped when its form closes. */
  isBlank?: boolean;
}

/** Raise this when the shape of a draft changes, since a form cannot open one of another shape. */
const DRAFT_VERSION = 2;
const TAB_ID_KEY = "editor tab";
/** After a reload, the page that has gone may take a moment to let go of its lock. */
const LOCK_PATIENCE = 1000;

/** Resolves once this page has the lock, which it then holds for as long as it is open. */
const holdLock = (name: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const options = { signal: AbortSignal.timeout(LOCK_PATIENCE) };
    navigator.locks.request(name, options, () => new Promise(() => resolve(name))).catch(reject);
  });

/** An id that lasts through a reload. A duplicated tab inherits the id but not its lock, so it takes a new one. */
async function claimTabId(): Promise<string> {
  const id = await holdLock(sessionStorage.getItem(TAB_ID_KEY) ?? crypto.randomUUID()).catch(() =>
    holdLock(crypto.randomUUID()),
  );
  sessionStorage.setItem(TAB_ID_KEY, id);
  return id;
}

/**
 * One site's unsaved work. It is read from memory, and each change is written through to the browser's database.
 * Each record belongs to one tab, so two tabs with the same form never overwrite each other. A tab also offers the
 * drafts of tabs that have been closed, and takes one over when it changes it.
 */
export class Drafts {
  readonly changed = new Signal();
  /** The browser refuses to keep drafts, so a reload would lose them. */
  isUnsafe = false;
  private tabId = "";
  private readonly kept = new Map<string, Draft>();
  /** The record that each draft of a closed tab came from, by the draft's key. */
  private readonly inherited = new Map<string, string>();
  private readonly database: UseStore;
  private readonly unwritten = new Set<string>();
  private writing: Promise<void> | undefined;

  constructor(site: string) {
    this.database = createStore(`editor drafts ${DRAFT_VERSION} ${site}`, "drafts");
  }

  async load(): Promise<void> {
    try {
      this.tabId ||= await claimTabId();
      const openTabs = new Set((await navigator.locks.query()).held?.map(({ name }) => name));
      const records = await entries<string, Draft>(this.database);
      for (const [record, draft] of records.sort((a, b) => b[1].at - a[1].at)) {
        const [key = "", owner] = record.split("\n");
        if (owner === this.tabId) this.inherited.delete(key);
        else if (openTabs.has(owner) || this.kept.has(key)) continue;
        else this.inherited.set(key, record);
        this.kept.set(key, draft);
      }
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

  /** Forgets the drafts of every tab. */
  async clear(): Promise<void> {
    for (const key of [...this.kept.keys()]) this.set(key, undefined);
    await this.writing;
    if (!this.isUnsafe) await clear(this.database);
  }

  /** Whether leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return (this.isUnsafe || this.writing !== undefined) && this.all().length > 0;
  }

  private async write(): Promise<void> {
    for (const key of this.unwritten) {
      this.unwritten.delete(key);
      const draft = this.kept.get(key);
      const [record, source] = [`${key}\n${this.tabId}`, this.inherited.get(key)];
      try {
        await (draft && !draft.isBlank ? set(record, draft, this.database) : del(record, this.database));
        if (source && this.inherited.delete(key)) await del(source, this.database);
      } catch {
        this.isUnsafe = true;
        this.changed.send();
      }
    }
  }
}
