import { formatIsoDate } from "../../lib/time/moment";
import { addTrailingSlash, pagePath } from "../../lib/addresses/routes";
import type { ContentFolder, FolderListing } from "../folder";
import { type Notice, parsePage } from "../markdown";
import { checkFormerAddress } from "../checks/redirects";
import type { FrontMatter } from "../markdown/front-matter";
import { normaliseFormerAddress } from "../site-map/redirects";
import { isSiteAddress, namePages } from "../markdown-pages/names";
import { createLocator, type MarkdownPage, type PageName } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { readTextFile, locateStart } from "./text-file";
import { isLanguage } from "../model/fields";
import { OPTIONAL_PAGES, type SiteView } from "../site-map/view";
import { resolvePageLinks } from "../checks/page-links";
import { identifyTranslatedPage } from "../translations/files";
import { groupBy } from "../../lib/util/group-by";

/** Reports each kind of notice only once for a page, since one HTML table may have hundreds of styles. */
function reportNotices(
  file: string,
  source: string,
  notices: readonly Notice[],
  problems: ProblemList,
): void {
  const getKind = (notice: Notice): string => (notice.type === "html" ? notice.text : notice.type);
  const locate = createLocator(file, source);
  for (const [first, ...others] of groupBy(
    notices.toSorted((a, b) => a.line - b.line),
    getKind,
  ).values()) {
    if (!first) continue;
    problems.warning(locate(first.text, first.line), "markdown-notice", {
      notice: first,
      others: others.length,
    });
  }
}

type Parsed = Omit<SiteView, "pages" | "current"> & {
  folder: ContentFolder;
  listing: FolderListing;
  now: Date;
};

/** A post's day begins in its edition's zone, wherever the site is built. */
function isWaiting({ date, year }: PageName, { editions, now }: Parsed): boolean {
  const zone = editions.find((edition) => edition.year === year)?.json.event.valid?.timeZone ?? "UTC";
  return date !== undefined && date > formatIsoDate(now.getTime(), zone);
}

/** An address in front matter may lack its leading slash, as in "permalink: faq/". */
const completeAddress = (typed: string): string => (/^(\w+:)?\//.test(typed) ? typed : `/${typed}`);

/** Earlier releases ignored `redirect_from`, so an address that cannot be published is only a warning. */
function readFormerAddresses(file: string, addresses: readonly string[], problems: ProblemList): string[] {
  return addresses.flatMap((typed) => {
    const address = completeAddress(typed);
    const fault = checkFormerAddress(address);
    if (!fault) return normaliseFormerAddress(address);
    problems.warning(locateStart(file), "bad-redirect", { key: "redirect_from", address: typed, fault });
    return [];
  });
}

type PageText = Pick<MarkdownPage, "source" | "title" | "anchors" | "references" | "links"> & {
  front: Partial<FrontMatter>;
};

/** Reads what a Markdown file says, and reports the problems that it has by itself. */
export function readPageText(
  folder: ContentFolder,
  file: string,
  problems: ProblemList,
): PageText | undefined {
  const source = readTextFile(folder, file, problems)?.text;
  if (source === undefined) return undefined;
  const { title, front = {}, anchors, references, notices, refusal } = parsePage(source);
  if (refusal)
    problems.error({ file, line: refusal.line + 1, column: 1 }, "markdown-limit", {
      message: refusal.message,
      fix: refusal.fix,
    });
  else if (title === undefined) {
    problems.error(locateStart(file), "page-without-title", {});
  }
  reportNotices(file, source, notices, problems);
  return { source, title: title ?? "", anchors, references, links: new Map(), front };
}

/** A file whose name is faulty is read all the same, so that its editor learns of every problem at once. */
function readPage(
  file: string,
  name: PageName | undefined,
  parsed: Parsed,
  problems: ProblemList,
): { page: MarkdownPage; permalink?: string }[] {
  const read = readPageText(parsed.folder, file, problems);
  if (!read || !name) return [];
  const { front, ...text } = read;
  const lang = front.lang?.replace("_", "-");
  if (lang && !isLanguage(lang))
    problems.warning(locateStart(file), "bad-page-language", { lang: front.lang ?? "" });
  const page = {
    ...name,
    ...text,
    filePath: name.path,
    shortPath: pagePath(name.slug),
    lang: lang && isLanguage(lang) ? lang : undefined,
    authors: front.authors ?? [],
    image: front.image,
    redirectFrom: readFormerAddresses(file, front.redirectFrom ?? [], problems),
    isWaiting: isWaiting(name, parsed),
  };
  if (page.isWaiting) {
    problems.warning(locateStart(file), "post-waiting", { date: name.date ?? "" });
  }
  return [{ page, permalink: front.permalink }];
}

/**
 * Gives a page the address that its `permalink` names, and keeps the address of its file's name as a former one. An
 * edition's page stays under its year for good, so a permalink without that year replaces only its short address.
 */
function applyPermalink(
  page: MarkdownPage,
  permalink: string,
  taken: Set<string>,
  { listing }: Parsed,
  problems: ProblemList,
): void {
  const typed = completeAddress(permalink);
  const path = addTrailingSlash(normaliseFormerAddress(typed).replace(/\.html?$/, ""));
  const key = page.year && !page.date && !path.startsWith(`/${page.year}/`) ? "shortPath" : "path";
  const claim = (key === "path" ? path : `${page.year} ${path}`).toLowerCase();
  if (path !== page[key]) {
    const list = OPTIONAL_PAGES.get(path.replace(/^\/\d{4}/, ""));
    const isOurs =
      isSiteAddress(path) ||
      listing.files.some((file) => list && file.slice("2030/".length).startsWith(list));
    const isTaken = isOurs || taken.has(claim) || taken.has(path.toLowerCase());
    const fault = checkFormerAddress(typed) ?? (isTaken ? { reason: "in-use" as const } : undefined);
    if (fault) return problems.warning(locateStart(page.file), "unused-permalink", { permalink, fault });
    page.redirectFrom.push(page[key]);
    page[key] = path;
    taken.add(claim);
  }
  if (/\.html?$/.test(typed)) page.redirectFrom.push(normaliseFormerAddress(typed));
}

/** Every Markdown page and news post of the folder, without their translations. */
export function readPages(parsed: Parsed, problems: ProblemList): MarkdownPage[] {
  const files = parsed.listing.files.filter((file) => !identifyTranslatedPage(file));
  const named = namePages(files, [...parsed.staticFiles.keys()], problems);
  const read = named.flatMap(([file, name]) => readPage(file, name, parsed, problems));
  const pages = read.map(({ page }) => page);
  const taken = new Set(
    [
      ...pages.flatMap(({ path, shortPath, year }) => [path, `${year} ${shortPath}`]),
      ...[...parsed.staticFiles.keys()].map((file) => pagePath(file.replace(/\/index\.html$/, ""))),
    ].map((path) => path.toLowerCase()),
  );
  for (const { page, permalink } of read)
    if (permalink) applyPermalink(page, permalink, taken, parsed, problems);
  const years = parsed.editions.map(({ year }) => year);
  const current = years.find((year) => year === parsed.site.valid?.currentEdition) ?? years.at(-1) ?? 0;
  resolvePageLinks({ ...parsed, pages, current }, problems);
  return pages;
}
