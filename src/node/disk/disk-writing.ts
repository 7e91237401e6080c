import fs from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";
import { type ContentFolder, type FileChange, refuseIfChanged, WriteError } from "../../content/folder";
import { isInside } from "./find-file";

/** The lock of a process that was killed is taken over after `stale` milliseconds. */
const LOCKING = { stale: 5000, retries: { retries: 150, factor: 1, minTimeout: 100 } };

const READ_ONLY = "is read-only. Allow writing to it, and try again.";

/** Hidden by its dot, so that check and the build ignore one that an interruption leaves behind. */
const draftOf = (target: string, step: number): string =>
  path.join(path.dirname(target), `.${path.basename(target)}.${step}.writing`);

/** Removes the drafts of a writer that was killed. Call it only while holding the lock. */
function removeOldDrafts(folder: ContentFolder, dir: string): void {
  for (const within of ["", ...folder.list().folders]) {
    for (const entry of fs.readdirSync(path.join(dir, within), { withFileTypes: true })) {
      if (entry.isFile() && /^\..+\.\d+\.writing$/.test(entry.name))
        fs.rmSync(path.join(dir, within, entry.name));
    }
  }
}

/** A file's new bytes wait beside it until all are ready. `old` puts it back if a later one fails. */
interface Draft {
  file: string;
  target: string;
  draft: string;
  removes: boolean;
  old?: Buffer;
}

function unwritable(file: string, error: unknown): WriteError {
  if (error instanceof WriteError) return error;
  const { code } = error as NodeJS.ErrnoException;
  const advice = "Close it in other programs, see that you may write there and that the disk has room";
  return new WriteError(`${file} cannot be written (${code}). ${advice}, and try again.`, "unwritable");
}

function undo({ target, draft, old }: Draft): void {
  if (old === undefined) return fs.rmSync(target, { force: true });
  fs.writeFileSync(draft, old, { flush: true });
  fs.renameSync(draft, target);
}

function writeInOrder(name: string, dir: string, changes: readonly FileChange[]): void {
  const drafts: Draft[] = [];
  const done: Draft[] = [];
  const newFolders: string[] = [];
  let current = name;
  try {
    for (const { file, data } of changes) {
      current = `${name}/${file}`;
      const absolute = path.join(dir, file);
      if (!isInside(dir, absolute)) throw new WriteError(`${file} is outside ${name}.`, "unwritable");
      const stats = fs.statSync(absolute, { throwIfNoEntry: false });
      // A rename would replace a read-only file without a word.
      if (stats && !(stats.mode & 0o222)) throw new WriteError(`${current} ${READ_ONLY}`, "unwritable");
      const target = stats && data !== null ? fs.realpathSync(absolute) : absolute;
      const draft = draftOf(target, drafts.length);
      drafts.push({
        file: current,
        target,
        draft,
        removes: data === null,
        old: stats && fs.readFileSync(target),
      });
      if (data === null) continue;
      const made = fs.mkdirSync(path.dirname(target), { recursive: true });
      if (made) newFolders.push(made);
      fs.rmSync(draft, { force: true });
      fs.writeFileSync(draft, data, { flush: true, mode: stats?.mode });
    }
    for (const draft of drafts) {
      current = draft.file;
      if (draft.removes) fs.rmSync(draft.target, { force: true });
      else fs.renameSync(draft.draft, draft.target);
      done.push(draft);
    }
  } catch (error) {
    done.reverse().forEach(undo);
    for (const { draft } of drafts)
      if (fs.statSync(draft, { throwIfNoEntry: false })?.isFile()) fs.rmSync(draft);
    for (const folder of newFolders) fs.rmSync(folder, { recursive: true, force: true });
    throw unwritable(current, error);
  }
}

/** Writers take turns, so that no other can come between the comparison and the writing. */
export async function writeChanges(
  folder: ContentFolder,
  dir: string,
  changes: readonly FileChange[],
): Promise<void> {
  const release = await lock(dir, { ...LOCKING, lockfilePath: path.join(dir, ".writing") }).catch(
    (error: unknown) => {
      throw unwritable(folder.name, error);
    },
  );
  try {
    removeOldDrafts(folder, dir);
    refuseIfChanged(folder, changes);
    writeInOrder(folder.name, dir, changes);
  } finally {
    await release();
  }
}
