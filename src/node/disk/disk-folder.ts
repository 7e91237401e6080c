import fs from "node:fs";
import path from "node:path";
import { type ContentFolder, type FolderListing, listingOf } from "../../content/folder";
import { ProblemList } from "../../content/problem";
import { isIgnoredName, isYearName } from "../../content/read/file-names";
import { writeChanges } from "./disk-writing";
import { displayPath } from "./display-path";
import { isInside } from "./find-file";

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
          const message = "This is a link or shortcut that does not lead to a file in the content folder.";
          problems.error({ file }, message, "Put a copy of the real thing here instead.");
        }
      }
    } catch {
      problems.error(
        { file: folder },
        "This folder cannot be opened.",
        "Check that you are allowed to read it.",
      );
    }
  }

  visit("");
  return { ...listingOf(sizes, folders), problems: problems.all };
}

/** A folder that plainly holds no content is not walked, since it could be a whole disk. */
function holdsContent(dir: string): boolean {
  try {
    return fs.readdirSync(dir).some((name) => isYearName(name) || /^site/i.test(name));
  } catch {
    return false;
  }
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
  const folder: ContentFolder = {
    name: displayPath(dir),
    list: () => (holdsContent(dir) ? listOnDisk(dir) : listingOf(new Map())),
    read(file, length) {
      const absolute = path.join(dir, file);
      if (!isInside(dir, absolute) || !fs.existsSync(absolute)) return undefined;
      const { size } = fs.statSync(absolute);
      return length !== undefined && length < size ? readStart(absolute, length) : fs.readFileSync(absolute);
    },
    write: (changes) => writeChanges(folder, dir, changes),
  };
  return folder;
}
