import type { ContentFolder, FolderListing } from "../folder";
import type { MarkdownPage } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { type EditionFiles, readEdition } from "./edition-files";
import { isYearName } from "./file-names";
import { emptyFile, type JsonFile, readJsonFile, unreadFile } from "./json-file";
import { readPages } from "./pages";
import { locateStart } from "./text-file";

/** A content folder's parsed files, which may have errors. */
export interface ParsedFolder {
  folder: ContentFolder;
  listing: FolderListing;
  site: JsonFile<"site">;
  words: JsonFile<"words">;
  editions: EditionFiles[];
  pages: MarkdownPage[];
  /** What Gatsby copies from the project's static/ folder: each file's size, by its path. */
  staticFiles: ReadonlyMap<string, number>;
  now: Date;
}

export function parseFolder(
  folder: ContentFolder,
  { staticFiles, now }: Pick<ParsedFolder, "staticFiles" | "now">,
  problems: ProblemList,
): ParsedFolder {
  const listing = folder.list();
  problems.all.push(...listing.problems);

  let site = unreadFile<"site">("site.json");
  if (listing.sizes.has(site.file)) site = readJsonFile(folder, site.file, "site", problems);
  else {
    problems.error(locateStart(site.file), "no-site-file", {});
  }
  const words = listing.sizes.has("words.json")
    ? readJsonFile(folder, "words.json", "words", problems)
    : emptyFile("words.json", "words");
  const editions = listing.folders
    .filter(isYearName)
    .map((year) => readEdition(folder, listing, Number(year), problems));
  const parsed = { folder, listing, site, words, editions, staticFiles, now };
  return { ...parsed, pages: readPages(parsed, problems) };
}
