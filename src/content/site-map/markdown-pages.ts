import { FEED_PATH, listPath, pagePath } from "../../lib/addresses/routes";
import type { MarkdownPage } from "../markdown-pages/page";
import { getFolder } from "../read/file-names";
import type { Route } from "./route";
import type { SiteView } from "./view";

function toRoute({ file, path, year, date, anchors }: MarkdownPage): Route {
  return { path, template: date ? "news-post" : "markdown-page", context: { file, year }, anchors };
}

/**
 * Groups the pages that link to each other automatically: those of one folder, and those of its parent folder if it
 * has an index page.
 */
function groupLinkedPages(pages: readonly MarkdownPage[]): (page: MarkdownPage) => string {
  const paths = new Set(pages.map(({ filePath }) => filePath));
  return ({ slug, year }) => {
    let folder = getFolder(slug) || slug;
    while (getFolder(folder) && paths.has(pagePath(folder, year))) folder = getFolder(folder);
    return pagePath(folder, year);
  };
}

function listNewsRoutes(posts: readonly MarkdownPage[], current: number): Route[] {
  const shown = posts.filter(({ isWaiting }) => !isWaiting);
  const years = [...new Set(shown.flatMap(({ year }) => year ?? []))];
  return [
    ...posts.map((post) => ({ ...toRoute(post), isDraft: post.isWaiting || (post.year ?? 0) > current })),
    ...years.flatMap((year): Route[] => {
      const path = listPath("news", year);
      const list = { path, template: "news", context: { year }, isDraft: year > current };
      return year === current ? [list, { ...list, path: listPath("news"), aliasOf: path }] : [list];
    }),
    // The news feed exists as long as any published edition has posts, so that subscribers hear of the next
    // edition.
    ...(years.some((year) => year <= current) ? [{ path: FEED_PATH }] : []),
  ];
}

/**
 * The routes of Markdown files. Pages in pages/ are returned separately, since they win if two want the same
 * address.
 */
export function listMarkdownRoutes({ pages: all, current }: SiteView): {
  ofSite: Route[];
  ofEditions: Route[];
} {
  const pages = all.filter(({ date }) => !date);
  const groupOf = groupLinkedPages(pages);
  const linked = (page: MarkdownPage): Route => ({
    ...toRoute(page),
    needsLink: page.file,
    linkGroup: groupOf(page),
  });

  const ofEditions = pages.flatMap((page): Route[] => {
    if (!page.year) return [];
    // An archived edition's page lists its pages, so these need no link from an editor.
    if (page.year !== current) return [{ ...toRoute(page), isDraft: page.year > current }];
    return [linked(page), { ...linked(page), path: page.shortPath, aliasOf: page.path }];
  });
  return {
    ofSite: pages.filter(({ year }) => !year).map(linked),
    ofEditions: [
      ...ofEditions,
      ...listNewsRoutes(
        all.filter(({ date }) => date),
        current,
      ),
    ],
  };
}
