import fs from "node:fs";
import path from "node:path";
import type { ProblemList } from "../problem";
import { isIgnoredName, naturalOrder } from "./file-names";
import { isInside } from "./find-file";

/** All that a folder holds, at any depth: relative paths with forward slashes, in natural order. */
export interface FolderListing {
  dir: string;
  files: string[];
  folders: string[];
}

/** A link could publish any file of the machine that builds the site, and a link to a folder could loop. */
function isSafeLink(dir: string, file: string): boolean {
  try {
    const target = fs.realpathSync(path.join(dir, file));
    return isInside(fs.realpathSync(dir), target) && fs.statSync(target).isFile();
  } catch {
    return false;
  }
}

export function listFolder(dir: string, problems: ProblemList): FolderListing {
  const listing: FolderListing = { dir, files: [], folders: [] };

  function visit(folder: string): void {
    let entries: fs.Dirent[] = [];
    try {
      entries = fs.readdirSync(path.join(dir, folder), { withFileTypes: true });
    } catch {
      problems.error(
        { file: folder },
        "This folder cannot be opened.",
        "Check that you are allowed to read it.",
      );
    }
    for (const entry of entries.sort((a, b) => naturalOrder(a.name, b.name))) {
      if (isIgnoredName(entry.name) || entry.name === "node_modules") continue;
      const file = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) {
        listing.folders.push(file);
        visit(file);
      } else if (entry.isFile() || isSafeLink(dir, file)) {
        listing.files.push(file);
      } else {
        const message = "This is a link or shortcut that does not lead to a file in the content folder.";
        problems.error({ file }, message, "Put a copy of the real thing here instead.");
      }
    }
  }

  visit("");
  return listing;
}

/** The paths under `folder`, relative to it. */
export const under = (folder: string, paths: readonly string[]): string[] =>
  paths.filter((file) => file.startsWith(`${folder}/`)).map((file) => file.slice(folder.length + 1));
