import { formatIsoDate } from "../../lib/time/moment";
import type { ContentFolder, FolderListing } from "../folder";
import { parsePage } from "../markdown";
import { faultInForm } from "../checks/redirects";
import { readFrontMatter } from "../markdown/front-matter";
import { formerAddress } from "../site-map/redirects";
import { namePages } from "../markdown-pages/names";
import type { MarkdownPage, PageName } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { readTextFile, locateStart } from "./text-file";
import type { SiteView } from "../site-map/view";
import { quote } from "../wording";
import { resolvePageLinks } from "../checks/page-links";
import { reportNotices } from "../checks/page-notices";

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
    const [why, fix = ""] = faultInForm(address) ?? [];
    if (!why) return formerAddress(address);
    problems.warning(locateStart(file), `"redirect_from" has ${quote(typed)}, ${why}.`, fix);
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
  if (refusal) problems.error({ file, line: refusal.line + 1, column: 1 }, refusal.message, refusal.fix);
  else if (title === undefined) {
    const fix = `Start it with a line like ${quote("# Code of conduct")}, with a space after the #.`;
    problems.error(locateStart(file), "This page has no heading to be its title.", fix);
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
    const message = `This post is left out until the site is built on or after ${name.date}.`;
    problems.warning(locateStart(file), message, "To publish it now, change the date in its name.");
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
