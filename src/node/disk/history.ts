import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import type { Changes } from "../../changes/repository";
import { blobHash, type ChangedFile, HISTORY_LENGTH, type PastChange } from "../../lib/editor";

export type RecordedChange = PastChange & { files: ChangedFile[] };

interface DiskHistory {
  /** Newest first. */
  all(): RecordedChange[];
  read(hash: string): Uint8Array | undefined;
  /** Keeps the old and new bytes of a change that is about to be made, and returns its line of history. */
  prepare(
    message: string,
    changes: Changes,
    readOld: (file: string) => Uint8Array | undefined,
  ): Promise<RecordedChange>;
  /** Adds a line, unless the history has it already. */
  append(change: RecordedChange): void;
}

const isHash = (name: string): boolean => /^[\da-f]{40}$/.test(name);

/** The latest saves to the content folder at `dir`. They are kept beside it, in a folder that Git ignores. */
export function diskHistory(dir: string): DiskHistory {
  const home = path.resolve(dir, "../.editor-history", path.basename(dir));
  const at = (name: string): string => path.join(home, name);
  const all = (): RecordedChange[] =>
    existsSync(at("log")) ? JSON.parse(readFileSync(at("log"), "utf8")) : [];

  async function keepBytes(bytes: Uint8Array | undefined): Promise<string | undefined> {
    if (!bytes) return undefined;
    const hash = await blobHash(bytes);
    // The rename keeps a kill from cutting short a copy that an earlier change needs.
    writeFileSync(at("next"), bytes);
    renameSync(at("next"), at(hash));
    return hash;
  }

  function removeUnneededBytes(): void {
    const needed = new Set(
      all().flatMap(({ files }) => files.flatMap(({ before, after }) => [before, after])),
    );
    for (const name of readdirSync(home)) if (isHash(name) && !needed.has(name)) rmSync(at(name));
  }

  return {
    all,
    read: (hash) => (isHash(hash) && existsSync(at(hash)) ? readFileSync(at(hash)) : undefined),
    async prepare(message, changes, readOld) {
      mkdirSync(home, { recursive: true });
      writeFileSync(at("../.gitignore"), "*\n");
      removeUnneededBytes();
      const files: ChangedFile[] = [];
      for (const [file, bytes] of changes)
        files.push({ path: file, before: await keepBytes(readOld(file)), after: await keepBytes(bytes) });
      return { id: randomUUID(), message, author: userInfo().username, at: new Date().toISOString(), files };
    },
    append(change) {
      const log = all();
      if (log.some(({ id }) => id === change.id)) return;
      const temporary = at(`log.${process.pid}`);
      writeFileSync(temporary, JSON.stringify([change, ...log].slice(0, HISTORY_LENGTH)));
      renameSync(temporary, at("log"));
    },
  };
}
