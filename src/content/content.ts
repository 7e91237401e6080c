import type { StarterTexts } from "./new-congress/starter";
import type { ContentFolder } from "./folder";
import type { MarkdownPage } from "./markdown-pages/page";
import type { Edition, Site } from "./model";
import type { SiteMap } from "./site-map";

/** One of site.json's `languages`. `translateContent` gives the whole content in it. */
export interface Language {
  code: string;
  /** What its addresses start with, such as "/es". */
  base: string;
  /** Each translation, by the `toLookupKey` of its text. */
  texts: ReadonlyMap<string, string>;
  /** The site's words in this language, with what words.es.json overrides. */
  words: Record<string, string>;
  /** The translated pages and posts, by the original's file. Each has a `file` of its own. */
  pages: ReadonlyMap<string, MarkdownPage>;
  /** The translations whose original has changed since. Translators start from them, but visitors never see them. */
  outdatedPages: ReadonlyMap<string, MarkdownPage>;
}

/** A whole content folder, free of errors. */
export interface Content {
  /** The folder that was checked, without any fields that the migration of an older format left out. */
  folder: ContentFolder;
  site: Site;
  /** The site's words in its language, with what words.json overrides. English ones are not listed. */
  words: Record<string, string>;
  /** The texts that a new site in this language starts with, if we ship them. */
  starter?: StarterTexts;
  /** The languages beside the main one. */
  languages: Language[];
  /** Only a translation has this: the code of the site's main language. */
  translatedFrom?: string;
  /** The addresses that the content links to, without a closing slash. */
  linkedAddresses: ReadonlySet<string>;
  /** Oldest first, drafts included. */
  editions: Edition[];
  pages: MarkdownPage[];
  /** The congress's own style sheets, made safe, by their folder: "" for the whole site, or a year. */
  styles: Record<string, string>;
  /** Every page and file that the site has, drafts included. */
  siteMap: SiteMap;
  /** The links that are hidden for now, because the current edition does not have their page yet. */
  waitingLinks: ReadonlySet<string>;
  /** The empty list pages that nothing links to. */
  unlisted: string[];
}
