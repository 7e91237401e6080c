import type { ContentFolder } from "./folder";
import type { MarkdownPage } from "./markdown-pages/page";
import type { Edition, Site } from "./model";
import type { SiteMap } from "./site-map";

/** A whole content folder, free of errors. */
export interface Content {
  /** What was read: the folder that was checked, less anything that a warning says is left out. */
  folder: ContentFolder;
  site: Site;
  /** What words.json overrides. */
  words: Record<string, string>;
  /** Oldest first, drafts included. */
  editions: Edition[];
  pages: MarkdownPage[];
  /** Every page and file that the site has, drafts included. */
  siteMap: SiteMap;
  /** The links of site.json that lead to what the current edition does not have yet. */
  waitingLinks: ReadonlySet<string>;
  /** The empty list pages that nothing links to. */
  unlisted: string[];
}
