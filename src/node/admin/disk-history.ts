import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import { type FileChange, toBytes } from "../../content/folder";
import { blobHash, type ChangedFile, HISTORY_LENGTH, type PastChange } from "../../lib/editor";

type Recorded = PastChange & { files: ChangedFile[] };

interface DiskHistory {
  /** Newest first. */
  all(): Recorded[];
  read(hash: string): Uint8Array | undefined;
  /** Each change's `expected` is what the file held before. */
  record(message: string, changes: readonly FileChange[]): Promise<void>;
}

const isHash = (name: string): boolean => /^[\da-f]{40}$/.test(name);

/** The editor's latest saves to the content folder at `dir`. They are kept beside it, in a folder that Git ignores. */
export function diskHistory(dir: string): DiskHistory {
  const home = path.resolve(dir, "../.editor-history", path.basename(dir));
  const at = (name: string): string => path.join(home, name);
  const all = (): Recorded[] => (existsSync(at("log")) ? JSON.parse(readFileSync(at("log"), "utf8")) : []);

  async function keep(data: FileChange["data"] | undefined): Promise<string | undefined> {
    if (data === null || data === undefined) return undefined;
    const hash = await blobHash(toBytes(data));
    writeFileSync(at(hash), data);
    return hash;
  }

  return {
    all,
    read: (hash) => (isHash(hash) && existsSync(at(hash)) ? readFileSync(at(hash)) : undefined),
    async record(message, changes) {
      mkdirSync(home, { recursive: true });
      writeFileSync(at("../.gitignore"), "*\n");
      const files: ChangedFile[] = [];
      for (const { file, expected, data } of changes)
        files.push({ path: file, before: await keep(expected), after: await keep(data) });
      const change = {
        id: randomUUID(),
        message,
        author: userInfo().username,
        at: new Date().toISOString(),
        files,
      };
      const log = [change, ...all()].slice(0, HISTORY_LENGTH);
      writeFileSync(at("next-log"), JSON.stringify(log));
      renameSync(at("next-log"), at("log"));
      const needed = new Set(
        log.flatMap((each) => each.files.flatMap(({ before, after }) => [before, after])),
      );
      for (const name of readdirSync(home)) if (isHash(name) && !needed.has(name)) rmSync(at(name));
    },
  };
}
