import { formatIsoDate } from "../../lib/time/moment";
import type { ContentFolder, FolderListing } from "../folder";
import { type Notice, parsePage } from "../markdown";
import { checkFormerAddress } from "../checks/redirects";
import { readFrontMatter } from "../markdown/front-matter";
import { normaliseFormerAddress } from "../site-map/redirects";
import { namePages } from "../markdown-pages/names";
import { createLocator, type MarkdownPage, type PageName } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { readTextFile, locateStart } from "./text-file";
import type { SiteView } from "../site-map/view";
import { resolvePageLinks } from "../checks/page-links";
import { groupBy } from "../../lib/util/group-by";
import { getTagName } from "../messages/fields";

/** Reports each kind of notice only once for a page, since one HTML table has hundreds of tags. */
export function reportNotices(
  file: string,
  source: string,
  notices: readonly Notice[],
  problems: ProblemList,
): void {
  const getKind = (notice: Notice): string =>
    notice.type === "html" ? `<${getTagName(notice)}>` : notice.type;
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

/** Earlier releases ignored `redirect_from`, so an address that cannot be published is only a warning. */
function readFormerAddresses(file: string, source: string, problems: ProblemList): string[] {
  return readFrontMatter(source).redirectFrom.flatMap((typed) => {
    const address = /^(\w+:)?\//.test(typed) ? typed : `/${typed}`;
    const fault = checkFormerAddress(address);
    if (!fault) return normaliseFormerAddress(address);
    problems.warning(locateStart(file), "bad-redirect", { key: "redirect_from", address: typed, fault });
    return [];
  });
}

/** A file whose name is faulty is read all the same, so that its editor learns of every problem at once. */
function readPage(
  file: string,
  name: PageName | undefined,
  parsed: Parsed,
  problems: ProblemList,
): MarkdownPage[] {
  const source = readTextFile(parsed.folder, file, problems)?.text;
  if (source === undefined) return [];
  const { title, anchors, references, notices, refusal } = parsePage(source);
  if (refusal)
    problems.error({ file, line: refusal.line + 1, column: 1 }, "markdown-limit", {
      message: refusal.message,
      fix: refusal.fix,
    });
  else if (title === undefined) {
    problems.error(locateStart(file), "page-without-title", {});
  }
  reportNotices(file, source, notices, problems);
  if (!name) return [];
  const page = {
    ...name,
    source,
    title: title ?? "",
    anchors,
    references,
    links: new Map(),
    redirectFrom: readFormerAddresses(file, source, problems),
    isWaiting: isWaiting(name, parsed),
  };
  if (page.isWaiting) {
    problems.warning(locateStart(file), "post-waiting", { date: name.date ?? "" });
  }
  return [page];
}

/** Every Markdown page and news post of the folder. */
export function readPages(parsed: Parsed, problems: ProblemList): MarkdownPage[] {
  const named = namePages(parsed.listing.files, [...parsed.staticFiles.keys()], problems);
  const pages = named.flatMap(([file, name]) => readPage(file, name, parsed, problems));
  const years = parsed.editions.map(({ year }) => year);
  const current = years.find((year) => year === parsed.site.valid?.currentEdition) ?? years.at(-1) ?? 0;
  resolvePageLinks({ ...parsed, pages, current }, problems);
  return pages;
}
