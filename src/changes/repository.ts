import type { ChangedFile, PastChange, Snapshot, StoredFile } from "../lib/editor";

/** The new bytes of each file, by its path in the content folder. `undefined` removes the file. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export type Progress = (done: number, total: number) => void;

/** Where the content is kept: a folder on this computer, or a repository on GitHub. */
export interface Repository {
  latest(): Promise<Snapshot>;
  read(path: string, file: StoredFile): Promise<Uint8Array>;
  /** Returns the content after the commit. If the content is no longer `base`, it changes nothing and returns undefined. */
  commit(
    base: Snapshot,
    changes: Changes,
    message: string,
    onProgress?: Progress,
  ): Promise<Snapshot | undefined>;
  /** The latest changes to the content, or to one file of it, newest first. */
  history(file?: string): Promise<PastChange[]>;
  listChangedFiles(change: PastChange): Promise<ChangedFile[]>;
  /** The bytes that a past change names by their hash. */
  readPast(hash: string): Promise<Uint8Array>;
}

/** A failure to read or save. Its message says what to do. */
export class StorageError extends Error {
  constructor(
    message: string,
    /** The HTTP status, where there was an answer. */
    readonly status?: number,
    /** Another token would settle it. */
    readonly needsToken = false,
  ) {
    super(message);
  }
}
