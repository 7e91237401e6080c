import { isDate } from "../../lib/time/moment";
import { GALLERY_PATH, pagePath, PAGES, postPath } from "../../lib/addresses/routes";
import type { ProblemList } from "../problem";
import { baseName, isPageName, isYearName } from "../read/file-names";
import { locateStart } from "../read/text-file";
import type { PageName } from "./page";

/** The folders and files that Gatsby and hosts keep for themselves at the top of a site. */
export const SYSTEM_NAMES = [
  ...["404", "500", "static", "page-data", "dev-404-page", "_gatsby", "___graphql", "__graphql"],
  ...["_headers", "_redirects"],
];
const ROUTE_NAMES = [...Object.values(PAGES), GALLERY_PATH, "index"].map((route) =>
  route.replaceAll("/", ""),
);

const NAME = /^[\p{L}\p{M}\p{N}_-]+$/u;

const tidyName = (name: string): string =>
  name
    .replace(/(\.(md|markdown|mdx|txt))+$/i, "")
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase() || "page";

function nameOfPage(
  file: string,
  name: string,
  year: number | undefined,
  problems: ProblemList,
): PageName | undefined {
  const parts = name.replace(/\.md$/, "").split("/");
  if (!name.endsWith(".md") || !parts.every((part) => NAME.test(part))) {
    problems.error(locateStart(file), "bad-page-name", { guess: `${parts.map(tidyName).join("/")}.md` });
    return undefined;
  }
  // Hugo calls a folder's own page _index.md.
  const slug = parts
    .join("/")
    .replace(/\/_?index$/, "")
    .normalize("NFC");
  return { file, slug, year, path: pagePath(slug, year) };
}

function nameOfPost(file: string, name: string, year: number, problems: ProblemList): PageName | undefined {
  const [, date = "", slug = ""] = /^(\d{4}-\d\d-\d\d)-(.+)\.md$/.exec(baseName(name)) ?? [];
  if (isDate(date) && NAME.test(slug))
    return { file, slug: slug.normalize(), year, date, path: postPath(slug.normalize(), year) };
  const [, y, month = "", day = "", rest = name] =
    /^(\d{4})\D?(\d\d?)\D?(\d\d?)(.*)/.exec(baseName(name)) ?? [];
  const meant = `${y}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  problems.error(locateStart(file), "bad-post-name", {
    year,
    badDate: date && !isDate(date) ? date : undefined,
    guess: isDate(meant) ? `${meant}-${tidyName(rest)}.md` : undefined,
  });
  return undefined;
}

/** Whether the site itself always has this address, or keeps it for an edition's own pages. */
export const isSiteAddress = (path: string): boolean =>
  ROUTE_NAMES.includes(path.slice(1, -1).toLowerCase()) ||
  /^\/(\d{4}\/((talks|speakers|papers|rooms|files)\/.*|(schedule|committee|ambassadors|gallery)\/)?)?$/i.test(
    path,
  );

function isReserved({ slug, date }: PageName): boolean {
  const [first = ""] = slug.toLowerCase().split("/");
  return (
    !date && (ROUTE_NAMES.includes(slug.toLowerCase()) || SYSTEM_NAMES.includes(first) || isYearName(first))
  );
}

/**
 * Lists the page and post files with their slugs and addresses. A file with an invalid name is reported, and gets
 * none.
 */
export function namePages(
  files: readonly string[],
  staticFiles: readonly string[],
  problems: ProblemList,
): [file: string, name: PageName | undefined][] {
  const takenBy = new Map(staticFiles.map((file) => [pagePath(file.replace(/\/.*/, "").toLowerCase()), ""]));

  function claim(page: PageName | undefined): PageName | undefined {
    if (!page) return undefined;
    const holder = isReserved(page) ? "" : takenBy.get(page.path.toLowerCase());
    if (holder === undefined) {
      takenBy.set(page.path.toLowerCase(), page.file);
      return page;
    }
    problems.error(locateStart(page.file), "address-taken", {
      path: page.path,
      holder,
      isPost: Boolean(page.date),
    });
    return undefined;
  }

  return files.filter(isPageName).flatMap((file) => {
    const [, year, area, name = ""] = /^(?:([1-9]\d{3})\/)?(pages|news)\/(.+)/.exec(file) ?? [];
    if (area === "pages") return [[file, claim(nameOfPage(file, name, Number(year) || undefined, problems))]];
    if (!year || /^(readme|_index)\.md$/i.test(name)) return [];
    return [[file, claim(nameOfPost(file, name, Number(year), problems))]];
  });
}
