import { checkContent, type CheckOptions, type CheckResult } from "../content/check";
import { type ContentFolder, type FileChange, createListing, toBytes } from "../content/folder";
import { LIMITS } from "../content/limits";
import { overlayChanges } from "../content/memory-folder";
import { isYearName } from "../content/read/file-names";
import { textFile } from "../content/read/text-file";
import { blobHash, type Snapshot } from "../lib/editor";
import { Signal } from "../lib/util/signal";
import type { Changes, Progress, Repository } from "./repository";
import { decodeText, prepareToDecode } from "./lazy-decode";

/** GitHub refuses more than 100 requests at once. */
const AT_ONCE = 12;

/** The files that the checks read. A photo or a download is fetched only to be shown. */
export const isText = (path: string): boolean =>
  /\.(json|md|css)$/i.test(path) && !/^\d{4}\/files\//.test(path);

export const decodeFile = (bytes: Uint8Array): string => textFile("", decodeText(bytes).text).text;

/** The content as it last was in the repository. Its text files are kept in memory, so that the checker can run on them. */
export class ContentStore {
  snapshot: Snapshot = { version: "", files: new Map() };
  readonly changed = new Signal();
  private refreshed: Promise<unknown> = Promise.resolve();
  private texts = new Map<string, Uint8Array>();
  private listing = createListing(new Map());
  private unchanged: ContentFolder | undefined;
  private checked: Promise<CheckResult> | undefined;
  private tried: { changes: readonly FileChange[]; result: Promise<CheckResult> } | undefined;

  constructor(
    readonly repository: Repository,
    /** What messages call the content folder, such as "data". */
    readonly name: string,
    readonly checkOptions: CheckOptions = {},
  ) {}

  /** Loads take turns, so older content never replaces newer. */
  private inTurn(load: () => Promise<void>): Promise<void> {
    const turn = this.refreshed.then(load);
    this.refreshed = turn.catch(() => undefined);
    return turn;
  }

  /** Fetches what has changed since the last time. */
  refresh(): Promise<void> {
    return this.inTurn(async () => this.load(await this.repository.latest(), new Map()));
  }

  /**
   * Commits the changes, and returns false if someone else saved first. The store then takes the new texts from the
   * changes themselves, since a request to read them back could fail and leave the old text on the screen.
   */
  async commit(base: Snapshot, changes: Changes, message: string, onProgress?: Progress): Promise<boolean> {
    const committed = await this.repository.commit(base, changes, message, onProgress);
    // A refresh during the commit may have brought this commit already, or a later one.
    if (committed)
      await this.inTurn(async () => (this.snapshot === base ? this.load(committed, changes) : undefined));
    return committed !== undefined;
  }

  private async load(latest: Snapshot, written: Changes): Promise<void> {
    if (latest.version === this.snapshot.version) return;
    const texts = new Map<string, Uint8Array>();
    const queue = [...latest.files].filter(([path]) => isText(path)).values();
    const work = async (): Promise<void> => {
      for (const [path, file] of queue) {
        const known =
          this.snapshot.files.get(path)?.version === file.version ? this.texts.get(path) : written.get(path);
        // The checks refuse a file for its length alone, so one past the limit is not fetched.
        const tooLong =
          file.size > LIMITS.textFileBytes ? new Uint8Array(LIMITS.textFileBytes + 1) : undefined;
        texts.set(path, known ?? tooLong ?? (await this.repository.read(path, file)));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await Promise.all([...texts.values()].map(prepareToDecode));
    [this.snapshot, this.texts, this.checked, this.tried] = [latest, texts, undefined, undefined];
    this.listing = createListing(new Map([...latest.files].map(([path, { size }]) => [path, size])));
    this.unchanged = undefined;
    this.changed.send();
  }

  get paths(): string[] {
    return this.listing.files;
  }

  /** Newest first. */
  get years(): number[] {
    return this.listing.folders.filter(isYearName).map(Number).reverse();
  }

  /** Every line of it ends in "\n". */
  text(path: string): string | undefined {
    const bytes = this.texts.get(path);
    return bytes && decodeFile(bytes);
  }

  /** A file's new text as a change. It keeps the file's line ends and a UTF-8 byte order mark, and is always UTF-8. */
  rewrite(path: string, text: string): FileChange {
    const old = this.texts.get(path) ?? new Uint8Array();
    const mark = old.subarray(0, 3).join() === toBytes("\uFEFF").join() ? "\uFEFF" : "";
    const lineEnd = /\r?\n/.exec(decodeText(old).text)?.[0] ?? "\n";
    return { file: path, data: mark + text.replaceAll("\n", lineEnd) };
  }

  async bytes(path: string): Promise<Uint8Array | undefined> {
    const file = this.snapshot.files.get(path);
    return this.texts.get(path) ?? (file && this.repository.read(path, file));
  }

  /** Whether a file is there with the bytes that have this Git hash. */
  async has(path: string, hash: string): Promise<boolean> {
    if (this.snapshot.files.get(path)?.version === hash) return true;
    const bytes = await this.bytes(path);
    return bytes !== undefined && (await blobHash(bytes)) === hash;
  }

  /** The content as it would be after the changes. Whatever is not a text reads as empty. */
  folder(changes: readonly FileChange[] = []): ContentFolder {
    const { listing, texts, name } = this;
    const read = (path: string, length?: number): Uint8Array | undefined =>
      listing.sizes.has(path) ? (texts.get(path)?.subarray(0, length) ?? new Uint8Array()) : undefined;
    this.unchanged ??= { name, list: () => listing, read };
    return changes.length > 0 ? overlayChanges(this.unchanged, changes) : this.unchanged;
  }

  /** Runs work that copies pictures: once to learn which it reads, and again when those have been fetched. */
  async runWithPictures<T>(work: (folder: ContentFolder) => Promise<T>): Promise<T> {
    const folder = this.folder();
    const wanted = new Set<string>();
    await work({
      ...folder,
      read(file, length) {
        if (length === undefined && !isText(file)) wanted.add(file);
        return folder.read(file, length);
      },
    });
    const fetched: FileChange[] = [];
    for (const file of wanted) fetched.push({ file, data: (await this.bytes(file)) ?? null });
    return work(this.folder(fetched));
  }

  /** Checks the content, with some changes if any are given. The last result is kept, since a save follows its preview. */
  check(changes: readonly FileChange[] = []): Promise<CheckResult> {
    const run = (): Promise<CheckResult> => checkContent(this.folder(changes), this.checkOptions);
    if (changes.length === 0) return (this.checked ??= run());
    const last = this.tried?.changes ?? [];
    const isRepeat =
      last.length === changes.length &&
      last.every(({ file, data }, at) => file === changes[at]?.file && data === changes[at].data);
    if (!this.tried || !isRepeat) this.tried = { changes, result: run() };
    return this.tried.result;
  }
}
