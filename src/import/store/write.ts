import fs from "node:fs";
import path from "node:path";
import { ImportError } from "../import-error";

interface Staged {
  target: string;
  /** Named with a dot, so check and the build ignore one that an interruption leaves behind. */
  draft: string;
  old?: Buffer;
}

function stage(file: string): Staged {
  const exists = fs.existsSync(file);
  const target = exists ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.importing`);
  return { target, draft, old: exists ? fs.readFileSync(target) : undefined };
}

function undo({ target, draft, old }: Staged): void {
  if (old === undefined) return fs.rmSync(target);
  fs.writeFileSync(draft, old, { flush: true });
  fs.renameSync(draft, target);
}

/** Writes every file beside its place, and only then renames them all. A failed rename undoes the others. */
export function writeAll(dir: string, texts: ReadonlyMap<string, string>): void {
  const staged: Staged[] = [];
  const renamed: Staged[] = [];
  let current = dir;
  try {
    for (const [file, text] of texts) {
      current = path.join(dir, file);
      const next = stage(current);
      fs.rmSync(next.draft, { force: true });
      staged.push(next);
      fs.writeFileSync(next.draft, text, { flush: true });
    }
    for (const next of staged) {
      current = next.target;
      fs.renameSync(next.draft, next.target);
      renamed.push(next);
    }
  } catch (error) {
    renamed.forEach(undo);
    for (const { draft } of staged) fs.rmSync(draft, { force: true });
    const { code } = error as NodeJS.ErrnoException;
    throw new ImportError(
      `${current} cannot be written (${code}). Close it in other programs, see that the disk has room, and try again.`,
    );
  }
}
