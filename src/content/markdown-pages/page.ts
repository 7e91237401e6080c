import type { Reference } from "../markdown";

/** What a .md file's place and name say of it. */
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
  /** The links that lead elsewhere than they say, by what was typed. One that leads to "" is shown as text. */
  links: Map<string, string>;
  /** Former addresses, from the front matter. Each leads to the page unless something else has it. */
  redirectFrom: string[];
  /** A post whose day has not come. */
  isWaiting: boolean;
}

/** Posts of one day come in the reverse order of their names, as posts of different days do. */
export const newestFirst = (
  a: { date?: string; file: string },
  b: { date?: string; file: string },
): number => (`${b.date}${b.file}` < `${a.date}${a.file}` ? -1 : 1);
