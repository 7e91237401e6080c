import fs from "node:fs";
import path from "node:path";
import { ProblemList } from "../problem";
import { type EditionFiles, readEdition } from "../read/edition-files";
import { isYearName } from "../read/file-names";
import { listFolder, type FolderListing } from "../read/folder";
import { type JsonFile, readJsonFile, unreadFile } from "../read/json-file";
import { startOf } from "../read/text-file";
import { type ReadPage, readPages } from "./pages";

/** A content folder as it was read, faults and all. */
export interface ParsedFolder {
  listing: FolderListing;
  site: JsonFile<"site">;
  editions: EditionFiles[];
  pages: ReadPage[];
  /** What Gatsby copies from the project's static/ folder. */
  staticFiles: string[];
}

function namesIn(dir: string): string[] {
  try {
    return fs.readdirSync(dir);
  } catch {
    return [];
  }
}

export function readFolder(
  dir: string,
  problems: ProblemList,
  overrides?: ReadonlyMap<string, string>,
): ParsedFolder {
  const names = namesIn(dir);
  // Not walked when it is plainly the wrong folder, which could be a whole disk.
  const isContent = names.some((name) => isYearName(name) || /^site/i.test(name));
  const listing = isContent ? listFolder(dir, problems) : { dir, files: [], folders: [] };
  listing.files = [...new Set([...listing.files, ...(overrides?.keys() ?? [])])];
  const overridden = [...(overrides?.keys() ?? [])].map((file) => path.posix.dirname(file));
  const years = [...new Set([...listing.folders, ...overridden])].filter(isYearName).sort();

  let site = unreadFile<"site">("site.json");
  if (listing.files.includes(site.file)) {
    site = readJsonFile(dir, site.file, "site", problems, overrides?.get(site.file));
  } else {
    const fix = "Restore it, or point CONTENT_DIR at the folder that holds it.";
    problems.error(startOf(site.file), "This file is missing, and every content folder needs it.", fix);
  }
  const staticFiles = listFolder(path.resolve("static"), new ProblemList()).files;
  return {
    listing,
    site,
    editions: years.map((year) => readEdition(listing, Number(year), problems, overrides)),
    pages: readPages(listing, staticFiles, problems),
    staticFiles,
  };
}
