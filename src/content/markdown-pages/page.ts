import { decodeLink, type Reference } from "../markdown";
import type { SourceLocation } from "../problem";

/** How far below a paragraph's first line its links and tags are looked for. */
const LINES_SEARCHED = 200;

/**
 * Returns a function that finds the line and column of a link or tag. The parser gives only a paragraph's first
 * line, so the text is searched for from that line on.
 */
export function createLocator(
  file: string,
  source: string,
): (text: string, firstLine: number) => SourceLocation {
  const lines = source.split("\n");
  let last = { line: 0, column: -1 };
  return (text, first) => {
    const start = Math.max(first, last.line);
    for (let line = start; line < start + LINES_SEARCHED && lines[line]?.trim(); line += 1) {
      const from = line === last.line ? last.column + 1 : 0;
      const column = Math.max(
        ...[text, decodeLink(text)].map((each) => lines[line]?.indexOf(each, from) ?? -1),
      );
      if (column < 0) continue;
      last = { line, column };
      return { file, line: line + 1, column: column + 1 };
    }
    return { file, line: first + 1, column: 1 };
  };
}

/** What follows from a Markdown file's path alone. */
export interface PageName {
  /** The file's path inside the content folder. */
  file: string;
  slug: string;
  /** Its permanent address. */
  path: string;
  /** The edition that it belongs to. A page of pages/ has none. */
  year?: number;
  /** The day of a news post. */
  date?: string;
}

/** A page or a news post. */
export interface MarkdownPage extends PageName {
  source: string;
  title: string;
  anchors: string[];
  references: Reference[];
  /** Maps a link as it was typed to the address that it resolves to. A link that maps to "" is shown as plain text. */
  links: Map<string, string>;
  /** The address that its file's name gives it, whatever its `permalink`. The news feed knows a post by it. */
  filePath: string;
  /** The address that an edition's page has while the edition is the current one, such as /faq/. */
  shortPath: string;
  lang?: string;
  /**
   * In a translation, the original's anchor for each anchor of its own. Links from other pages name those. A page that
   * stands in for its outdated translation has that translation's anchors here.
   */
  originalAnchors?: [own: string, original: string][];
  authors: string[];
  /** The file of its cover picture, relative to the page. */
  image?: string;
  /** Former addresses, from the front matter. Each leads to the page unless something else has it. */
  redirectFrom: string[];
  /** True for a post that is dated in the future, and so is not published yet. */
  isWaiting: boolean;
}

/** Sorts posts by date, newest first. Posts of the same day are sorted by file name, in reverse. */
export const newestFirst = (
  a: { date?: string; file: string },
  b: { date?: string; file: string },
): number => (`${b.date}${b.file}` < `${a.date}${a.file}` ? -1 : 1);
