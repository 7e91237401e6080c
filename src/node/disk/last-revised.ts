import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

/** What Git prints, or nothing where it is not installed or `dir` is in no repository. */
export async function git(dir: string, args: string[]): Promise<string> {
  try {
    return (
      await promisify(execFile)("git", ["--no-optional-locks", ...args], { cwd: dir, maxBuffer: Infinity })
    ).stdout.trim();
  } catch {
    return "";
  }
}

const savedAt = (file: string): Promise<number> =>
  stat(file).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );

/**
 * When any of these files of a content folder last changed. A fresh clone gives every file a new time, so the last
 * commit counts where there is one, and the files' own times only where they differ from it.
 */
export async function lastRevised(dir: string, files: readonly string[]): Promise<Date> {
  const [commitSeconds, uncommitted] = await Promise.all([
    // A change counts from when it was merged, since an earlier time could be below one that was published.
    git(dir, ["log", "-1", "--first-parent", "--format=%ct", "--", ...files]),
    git(dir, ["status", "--porcelain", "--ignored", "--", ...files]),
  ]);
  const saved = commitSeconds && !uncommitted ? [] : files.map((file) => savedAt(path.join(dir, file)));
  return new Date(Math.max(Number(commitSeconds) * 1000, ...(await Promise.all(saved))));
}
