// Writes several files all or nothing. The new files are first staged in a hidden folder. The save counts as made once
// a journal stands beside them, and only then do they take their places. If the program is killed after that, whoever
// opens the content next finishes the job; if it is killed before, the content was never touched.
import fs from "node:fs";
import path from "node:path";
import { type Changes, StorageError } from "../../changes/repository";
import { getErrorMessage } from "../../content/wording";
import { displayPath } from "./display-path";
import { isInside } from "./find-file";
import { diskHistory, type RecordedChange } from "./history";

/** One file of a save. `from` and `to` name staged copies of its old and new bytes, where it has any. */
interface Step {
  file: string;
  from?: string;
  to?: string;
}

interface Journal {
  steps: Step[];
  change?: RecordedChange;
}

const STAGE_PREFIX = ".saving-";
const JOURNAL = "journal.json";

const listStages = (dir: string): string[] =>
  (fs.existsSync(dir) ? fs.readdirSync(dir) : [])
    .filter((name) => name.startsWith(STAGE_PREFIX))
    .map((name) => path.join(dir, name));

const readIfFile = (file: string): Buffer | undefined =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined;

export function explainWriteFailure(file: string, error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { code } = error as NodeJS.ErrnoException;
  const advice = "Close it in other programs, see that you may write there and that the disk has room";
  return new StorageError(`${displayPath(file)} cannot be written (${code}). ${advice}, and try again.`);
}

/** A folder goes with its last file, as in Git: an empty one would be an edition that lacks its event.json. */
function removeEmptyFolders(dir: string, folder: string): void {
  if (folder === dir || !fs.existsSync(folder) || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  removeEmptyFolders(dir, path.dirname(folder));
}

/** Leaves the file alone if the step has been taken already, or if someone has changed it by hand since a kill. */
function takeStep(dir: string, stage: string, { file, from, to }: Step): void {
  const target = path.join(dir, file);
  const staged = to && path.join(stage, path.basename(to));
  const [present, expected] = [readIfFile(target), from && readIfFile(path.join(stage, path.basename(from)))];
  const isAsExpected = present && expected ? present.equals(expected) : !present;
  if (!isInside(dir, target) || !isAsExpected) return;
  if (!staged) {
    fs.rmSync(target, { force: true });
    return removeEmptyFolders(dir, path.dirname(target));
  }
  fs.mkdirSync(path.dirname(target), { recursive: true });
  // The staged copy itself stays, since undoing a failed save compares the file with it.
  const temporary = `${staged}.${process.pid}`;
  fs.copyFileSync(staged, temporary, fs.constants.COPYFILE_FICLONE);
  fs.renameSync(temporary, present ? fs.realpathSync(target) : target);
}

function writeJournal(stage: string, journal: Journal): void {
  fs.writeFileSync(path.join(stage, "next"), JSON.stringify(journal), { flush: true });
  fs.renameSync(path.join(stage, "next"), path.join(stage, JOURNAL));
}

function followJournal(dir: string, stage: string, { steps, change }: Journal): void {
  for (const step of steps) {
    try {
      takeStep(dir, stage, step);
    } catch (error) {
      // If the journal has gone, another program that opened the content has finished this save.
      if (!fs.existsSync(path.join(stage, JOURNAL))) return;
      throw explainWriteFailure(path.join(dir, step.file), error);
    }
  }
  try {
    if (change) diskHistory(dir).append(change);
  } catch (error) {
    console.warn(`Saved, but it cannot be undone from the editor: ${getErrorMessage(error)}`);
  }
  fs.rmSync(path.join(stage, JOURNAL), { force: true });
  fs.rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
}

/** Finishes any save that was killed after its journal was written. It is safe beside a save that is still running. */
export function finishInterruptedSaves(dir: string): void {
  for (const stage of listStages(dir)) {
    const journal = readIfFile(path.join(stage, JOURNAL));
    if (journal) followJournal(dir, stage, JSON.parse(String(journal)) as Journal);
  }
}

function stageFile(
  dir: string,
  stage: string,
  index: number,
  file: string,
  bytes: Uint8Array | undefined,
): Step {
  const target = path.join(dir, file);
  try {
    const stats = fs.statSync(target, { throwIfNoEntry: false });
    // A rename would replace a read-only file without a word.
    if (stats && !(stats.mode & 0o222))
      throw new StorageError(`${displayPath(target)} is read-only. Allow writing to it, and try again.`);
    const step = { file, from: stats && `${index}.old`, to: bytes && `${index}.new` };
    if (step.from) fs.copyFileSync(target, path.join(stage, step.from), fs.constants.COPYFILE_FICLONE);
    if (step.to && bytes)
      fs.writeFileSync(path.join(stage, step.to), bytes, { flush: true, mode: stats?.mode });
    return step;
  } catch (error) {
    throw explainWriteFailure(target, error);
  }
}

/** Makes all the changes or none, with `change` as their line of history. Call it only while holding the folder's lock. */
export function writeAtomically(dir: string, changes: Changes, change: RecordedChange | undefined): void {
  // What is staged without a journal was left by a program that was killed.
  for (const stage of listStages(dir)) fs.rmSync(stage, { recursive: true, force: true });
  const stage = fs.mkdtempSync(path.join(dir, STAGE_PREFIX));
  let steps: Step[];
  try {
    // Removals come first, since some disks take "Logo.svg" and "logo.svg" for one file.
    const inOrder = [...changes].sort(([, a], [, b]) => Number(Boolean(a)) - Number(Boolean(b)));
    steps = inOrder.map(([file, bytes], index) => stageFile(dir, stage, index, file, bytes));
    writeJournal(stage, { steps, change });
  } catch (error) {
    fs.rmSync(stage, { recursive: true, force: true });
    throw explainWriteFailure(dir, error);
  }
  try {
    followJournal(dir, stage, { steps, change });
  } catch (error) {
    // One file cannot take its place, for example because another program has it open, so all go back.
    const reversal = { steps: steps.map(({ file, from, to }) => ({ file, from: to, to: from })).reverse() };
    writeJournal(stage, reversal);
    followJournal(dir, stage, reversal);
    throw error;
  }
}
