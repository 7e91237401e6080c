import { newestFirst } from "../content/markdown-pages/page";
import { getFolder, pathOrder } from "../content/read/file-names";
import { findEntries, type PageEntry, type Source } from "./source";

/** An edition's Markdown pages or, with no year, those of pages/. */
export const listPages = (source: Source, year?: number): PageEntry[] =>
  findEntries<PageEntry>(source, "pages", { year })
    .filter(({ date }) => !date)
    .sort((a, b) => pathOrder(a.slug, b.slug));

export const listPosts = (source: Source, year?: number): PageEntry[] =>
  findEntries<PageEntry>(source, "pages", { year })
    .filter(({ date }) => date)
    .sort(newestFirst);

/** A folder's own page and the pages in it, for any of them. */
export function listSectionPages({ slug, year }: PageEntry, source: Source): PageEntry[] {
  const pages = listPages(source, year);
  const folder = pages.some((page) => getFolder(page.slug) === slug) ? slug : getFolder(slug);
  const section = pages.filter((page) => page.slug === folder || getFolder(page.slug) === folder);
  return folder && section.length > 1 ? section : [];
}

/** The post that is `step` places older. */
export function findNeighbour(post: PageEntry, step: number, source: Source): PageEntry | undefined {
  const posts = listPosts(source, post.year);
  return posts[posts.indexOf(post) + step];
}
