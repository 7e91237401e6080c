import fs from "node:fs";
import path from "node:path";
import { StorageError } from "../../changes/repository";
import { type ContentFolder, type FolderListing, createListing } from "../../content/folder";
import { ProblemList } from "../../content/problem";
import { decodeText } from "../../content/read/decode";
import { isIgnoredName, isYearName } from "../../content/read/file-names";
import { displayPath } from "./display-path";
import { isInside } from "./find-file";
import { finishInterruptedSaves } from "./journal";

/** A link could publish any file of the machine that builds the site, and a link to a folder could loop. */
function isSafeLink(dir: string, file: string): boolean {
  try {
    const target = fs.realpathSync(path.join(dir, file));
    return isInside(fs.realpathSync(dir), target) && fs.statSync(target).isFile();
  } catch {
    return false;
  }
}

export function listOnDisk(dir: string): FolderListing {
  const problems = new ProblemList();
  const sizes = new Map<string, number>();
  const folders: string[] = [];

  function visit(folder: string): void {
    try {
      for (const entry of fs.readdirSync(path.join(dir, folder), { withFileTypes: true })) {
        if (isIgnoredName(entry.name) || entry.name === "node_modules") continue;
        const file = path.posix.join(folder, entry.name);
        if (entry.isDirectory()) {
          folders.push(file);
          visit(file);
        } else if (entry.isFile() || isSafeLink(dir, file)) {
          sizes.set(file, fs.statSync(path.join(dir, file), { throwIfNoEntry: false })?.size ?? 0);
        } else {
          problems.error({ file }, "link-out-of-folder", {});
        }
      }
    } catch {
      problems.error({ file: folder }, "unreadable-folder", {});
    }
  }

  visit("");
  return { ...createListing(sizes, folders), problems: problems.all };
}

/** A folder that plainly holds no content is not walked, since it could be a whole disk. */
function holdsContent(dir: string): boolean {
  try {
    return fs.readdirSync(dir).some((name) => isYearName(name) || /^site/i.test(name));
  } catch {
    return false;
  }
}

/**
 * Throws if `dir` holds files and is no content folder, as happens when CONTENT_DIR is mistyped. Other programs have
 * a site.json too, so only one with our "currentEdition" counts. A folder that is empty or missing is accepted.
 */
export function refuseOtherFolder(dir: string): void {
  if (!fs.existsSync(dir)) return;
  const statsAt = (...names: string[]): fs.Stats | undefined =>
    fs.statSync(path.join(dir, ...names), { throwIfNoEntry: false });
  if (statsAt()?.isDirectory()) {
    const names = fs.readdirSync(dir).filter((name) => !isIgnoredName(name));
    const isEmptyFolder = (name: string): boolean =>
      Boolean(statsAt(name)?.isDirectory()) && fs.readdirSync(path.join(dir, name)).length === 0;
    const hasEdition = names.some(
      (name) => isYearName(name) && fs.existsSync(path.join(dir, name, "event.json")),
    );
    const hasSite =
      statsAt("site.json")?.isFile() &&
      decodeText(fs.readFileSync(path.join(dir, "site.json"))).text.includes("currentEdition");
    if (hasEdition || hasSite || names.every(isEmptyFolder)) return;
  }
  throw new StorageError(
    `${displayPath(dir)} holds other files and is not a content folder, so nothing was changed. Check CONTENT_DIR.`,
  );
}

function readStart(file: string, length: number): Uint8Array {
  const descriptor = fs.openSync(file, "r");
  try {
    const start = new Uint8Array(length);
    return start.subarray(0, fs.readSync(descriptor, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

export function diskFolder(location: string): ContentFolder {
  const dir = path.resolve(location);
  return {
    name: displayPath(dir),
    list() {
      if (fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory()) finishInterruptedSaves(dir);
      return holdsContent(dir) ? listOnDisk(dir) : createListing(new Map());
    },
    read(file, length) {
      const absolute = path.join(dir, file);
      if (!isInside(dir, absolute) || !fs.existsSync(absolute)) return undefined;
      const { size } = fs.statSync(absolute);
      return length !== undefined && length < size ? readStart(absolute, length) : fs.readFileSync(absolute);
    },
  };
}
