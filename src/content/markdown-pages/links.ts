import { isSitePath } from "../../lib/addresses/links";
import {
  addTrailingSlash,
  editionFilePath,
  editionPath,
  GALLERY_PATH,
  listPath,
  pagePath,
  PAGES,
} from "../../lib/addresses/routes";
import { decodeLink } from "../markdown";
import { createAnchorFinder } from "../markdown/anchors";
import { isRelativeLink } from "../markdown/elements";
import { baseName, getFolder, resolveNamed } from "../read/file-names";
import { listEditionRoutes } from "../site-map/edition";
import { type Route } from "../site-map/route";
import { OPTIONAL_PAGES, type SiteView } from "../site-map/view";
import type { MarkdownPage } from "./page";

/** A link's new address, or the reason why it is hidden for now. Undefined means that it stays as it was typed. */
export type Resolved = { to: string } | { waitsFor: string } | undefined;

/** For an archived edition, a link to a page such as /speakers/ leads to this anchor on the edition's own page. */
const ARCHIVE_ANCHORS: Partial<Record<string, string>> = {
  [PAGES.committee]: "committee",
  [PAGES.speakers]: "speakers",
  [PAGES.schedule]: "programme",
  [PAGES.ambassadors]: "ambassadors",
  [GALLERY_PATH]: "gallery",
};

/** Strips a page's path to its stem: "calls/index.md", "calls.html" and "calls/" all give "calls". */
const getStem = (path: string): string => path.replace(/\.(md|html)$/, "").replace(/\/(_?index)?$/, "");

/**
 * Returns a function that resolves the links of Markdown pages. A link may name another page's file, as in
 * "demos.md". A link without a year, such as "/dates/", means the edition that the page belongs to.
 */
export function createLinkResolver(view: SiteView): (link: string, from: MarkdownPage) => Resolved {
  const byFile = new Map(view.pages.map((page) => [getStem(page.file.normalize()), page]));
  const byPath = new Map([
    ...view.pages.map((page) => [page.filePath, page] as const),
    ...view.pages.flatMap((page) =>
      page.year && !page.date ? [[`/${page.year}${page.shortPath}`, page] as const] : [],
    ),
    ...view.pages.map((page) => [page.path, page] as const),
  ]);
  const finders = new Map(view.pages.map((page) => [page, createAnchorFinder(page.anchors)]));
  const routesByYear = new Map<number, Map<string, Route>>();

  function indexRoutes(year: number): Map<string, Route> {
    if (!routesByYear.has(year)) {
      const edition = view.editions.find((each) => each.year === year);
      const hasNews = view.pages.some((page) => page.year === year && page.date && !page.isWaiting);
      const routes = [
        ...(edition ? listEditionRoutes(edition, view) : []),
        ...(hasNews ? [{ path: listPath("news", year) }] : []),
      ];
      routesByYear.set(year, new Map(routes.map((route) => [route.path, route])));
    }
    return routesByYear.get(year) ?? new Map();
  }

  /**
   * A short address such as /faq/ means the page in pages/ if there is one, and else the one in the linking page's
   * edition.
   */
  const findPageByAddress = (address: string, year = view.current): MarkdownPage | undefined =>
    byPath.get(address) ?? byPath.get(`/${year}${address}`);

  function findPageByName(path: string, from: MarkdownPage): MarkdownPage | undefined {
    const file = resolveNamed(getFolder(from.file), path);
    // Hugo resolves a relative link from the page's address and Jekyll often from the site's root, so both are
    // tried.
    const asAddress = resolveNamed(from.path.slice(1), path);
    return (
      (file ? byFile.get(getStem(file)) : undefined) ??
      (asAddress ? findPageByAddress(pagePath(getStem(asAddress)), from.year) : undefined) ??
      findPageByAddress(pagePath(getStem(path.replace(/^(\.\.?\/)+/, ""))), from.year)
    );
  }

  /** Resolves an address without a year, such as "/dates/", to the matching page of the edition of `year`. */
  function resolveInEdition(address: string, hash: string, year: number): Resolved {
    const routes = indexRoutes(year);
    const own = routes.get(`/${year}${address}`);
    const resolveHash = (route?: Route): string =>
      route?.anchors?.includes(decodeLink(hash.slice(1))) ? hash : "";
    if (year < view.current && (address === PAGES.home ? hash : address in ARCHIVE_ANCHORS)) {
      if (own) return { to: own.path + resolveHash(own) };
      const archive = routes.get(editionPath(year));
      const section = archive?.anchors?.includes(ARCHIVE_ANCHORS[address] ?? "")
        ? `#${ARCHIVE_ANCHORS[address]}`
        : "";
      return { to: editionPath(year) + (resolveHash(archive) || section) };
    }
    if (!OPTIONAL_PAGES.has(address) || routes.has(address)) return undefined;
    if (!own) return { waitsFor: `${year} has something to show at ${address}` };
    return year === view.current ? undefined : { to: own.path + hash };
  }

  return (link, from) => {
    const isRelative = isRelativeLink(link);
    if (!isRelative && !isSitePath(link)) return undefined;
    const [, typed = "", query = "", hash = ""] = /^([^?#]*)(\?[^#]*)?(#.*)?/.exec(link) ?? [];
    const path = decodeLink(typed).normalize();
    if (
      view.staticFiles.has(path.slice(1)) ||
      view.staticFiles.has(`${addTrailingSlash(path).slice(1)}index.html`)
    )
      return undefined;

    const address = addTrailingSlash(path.replace(/\.html$/, ""));
    const page = !isRelative
      ? findPageByAddress(address, from.year)
      : path
        ? findPageByName(path, from)
        : from;
    if (page) {
      if (page.isWaiting && page !== from) return { waitsFor: `that post is published, on ${page.date}` };
      const anchor = finders.get(page)?.(decodeLink(hash.slice(1)));
      const staysShort = !isRelative && (page.year ?? view.current) === view.current;
      const to = (!path ? "" : staysShort ? address : page.path) + query + (anchor ? `#${anchor}` : hash);
      return { to };
    }
    if (!isRelative) return from.year ? resolveInEdition(address, hash, from.year) : undefined;

    const [, year, file] = /^(\d{4})\/files\/(.+)/.exec(resolveNamed(getFolder(from.file), path) ?? "") ?? [];
    if (file) return { to: encodeURI(editionFilePath(Number(year), file)) + hash };
    const route = listPath(baseName(getStem(path)));
    if (![...Object.values(PAGES), ...OPTIONAL_PAGES.keys()].includes(route)) return undefined;
    return (from.year ? resolveInEdition(route, hash, from.year) : undefined) ?? { to: route + query + hash };
  };
}
