// Reads every page of an old site down to its title and main text. Only one page's tree is in memory at a time.
import { megabytes } from "../../content/limits";
import { decodeLink } from "../../content/markdown";
import { pathOrder } from "../../content/read/file-names";
import { truncateText } from "../../lib/text/strings";
import { isDate } from "../../lib/time/moment";
import { type OldMenuEntry, readMenu, removeFrame, removeUnseen, Repeats, takeTitle } from "./main-text";
import {
  decodePage,
  FileFinder,
  getPageUrl,
  getText,
  isIndex,
  type LeftOut,
  mayBePage,
  type OldFile,
  type OldSite,
  parseHtml,
  parseLink,
  refuseTooManyPages,
  selectAll,
  SITE_LIMITS,
} from "./old-site";

export interface OldPage {
  path: string;
  /** What its relative links start from. */
  base: URL;
  title?: string;
  language?: string;
  /** The day of a news post. */
  date?: string;
  /** Its main text. */
  html: string;
}

export interface OldPages {
  pages: OldPage[];
  home?: OldPage;
  /** The files that only lead to another address, or repeat another page. */
  forwards: Map<string, URL>;
  /** The pages with no text of their own. */
  empty: string[];
  menu: OldMenuEntry[];
  /** The anchors that some link leads to. */
  anchors: Set<string>;
  finder: FileFinder;
  /** The folder that the site was published in, such as "/2019/". */
  folder: string;
  leftOut: LeftOut[];
}

export type Progress = (step: string, done: number, total: number) => void | Promise<void>;

/** The address that visitors knew a file by. */
export const getOldAddress = (path: string): string => `/${path}`.replace(/\/index\.html(?=$|\?)/, "/");

/** Returns why a file is not read as a page. An empty reason is for a file that was never meant as one, like CNAME. */
function explainSkip(path: string, html: string): string | undefined {
  if (/^(404|500)(\.|\/index\.)/.test(path)) return "It is the old site's error page.";
  if (/^---\s*\n/.test(html) || html.includes("<?php"))
    return "It is a generator's source, and not a published page.";
  if (/<(rss|feed|rdf:RDF|oembed)[\s>]/.test(html.slice(0, 500)) || /^\s*[[{]/.test(html)) return "";
  return /\.html?$/i.test(path) || /<(html|body)[\s>]/i.test(html) ? undefined : "";
}

/** A post has its day in its address, or stands in a folder of news and names its day. */
function findDate(path: string, document: Document): string | undefined {
  const inPath = /(?:^|\/)(\d{4})[/-](\d\d)[/-](\d\d)[/-](?!index\.|page\/)/.exec(path)?.slice(1).join("-");
  const isAmongPosts = /(^|\/)(news|blog|posts?|\d{4}\/\d\d)\/(?!index\.|page\/|\d\d\/)/.test(path);
  const named =
    document.querySelector('meta[property="article:published_time"]')?.getAttribute("content") ??
    document.querySelector("time[datetime]")?.getAttribute("datetime");
  const date = inPath ?? (isAmongPosts ? named?.slice(0, 10) : undefined);
  return date && isDate(date) ? date : undefined;
}

/** Of several copies of a page, the one with the plainest address comes first, and is kept. */
const rankPath = (path: string): number =>
  (path.includes("?") ? 1000 : 0) + path.split("/").length * 2 - Number(isIndex(path)) * 3;

async function openPage(path: string, file: OldFile): Promise<{ document: Document; base: URL } | string> {
  if (file.size > SITE_LIMITS.pageBytes)
    return `It is over the limit of ${megabytes(SITE_LIMITS.pageBytes)} for a page.`;
  const html = decodePage(await file.read());
  const skip = explainSkip(path, html);
  if (skip !== undefined) return skip;
  const document = parseHtml(html);
  const named = document.querySelector("base[href]")?.getAttribute("href") ?? "";
  return { document, base: parseLink(named, getPageUrl(path)) ?? getPageUrl(path) };
}

export function findForward(document: Document, base: URL): URL | undefined {
  const refresh = selectAll(document, "meta[http-equiv]").find(
    (meta) => meta.getAttribute("http-equiv")?.toLowerCase() === "refresh" && !meta.closest("noscript"),
  );
  const to = /url *= *['"]?([^'"]+)/i.exec(refresh?.getAttribute("content") ?? "")?.[1];
  return to && getText(document.body).length < 500 ? parseLink(to, base) : undefined;
}

export async function readOldPages(site: OldSite, onProgress: Progress): Promise<OldPages> {
  const candidates = [...site.files]
    .filter(([path]) => mayBePage(path))
    .sort(([a], [b]) => rankPath(a) - rankPath(b) || pathOrder(a, b));
  refuseTooManyPages(candidates.length);
  const [finder, repeats] = [new FileFinder(site), new Repeats()];
  const [forwards, anchors] = [new Map<string, URL>(), new Set<string>()];
  const leftOut = [...(site.leftOut ?? [])];

  // The first round learns what the pages have in common. The second takes that away from each.
  const surveyed: Omit<OldPage, "title">[] = [];
  const tabTitles = new Map<string, string>();
  for (const [at, [path, file]] of candidates.entries()) {
    await onProgress("Reading pages", at + 1, candidates.length);
    try {
      const opened = await openPage(path, file);
      if (typeof opened === "string") {
        if (opened) leftOut.push({ what: getOldAddress(path), why: opened });
        continue;
      }
      const { document, base } = opened;
      for (const element of selectAll(document, "[href], [src]")) {
        const url = parseLink(element.getAttribute("href") ?? element.getAttribute("src") ?? "", base);
        if (url) finder.learnFrom(url, element.nodeName !== "A");
      }
      const forward = findForward(document, base);
      if (forward) {
        forwards.set(path, forward);
        continue;
      }
      const [date, language] = [findDate(path, document), document.documentElement.lang || undefined];
      tabTitles.set(path, getText(document.querySelector("title")));
      removeUnseen(document.body);
      repeats.addPage(document.body, tabTitles.get(path) ?? "");
      surveyed.push({ path, base, date, language, html: document.body.innerHTML });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      leftOut.push({ what: getOldAddress(path), why: "Its tags are nested too deeply." });
    }
  }

  const folder = finder.settle(surveyed.length);
  const read: OldPages = { pages: [], forwards, empty: [], menu: [], anchors, finder, folder, leftOut };
  const byText = new Map<string, OldPage>();
  const frame = new Set<string>();
  const menuLabels = new Map<string | undefined, string>();
  const addAnchor = (link?: string | null): void =>
    void (link?.includes("#") && anchors.add(decodeLink(link.replace(/^[^#]*#/, ""))));
  for (const [at, page] of surveyed.entries()) {
    await onProgress("Finding the main text", at + 1, surveyed.length);
    const { body } = parseHtml(`<body>${page.html}`);
    if (read.menu.length === 0 && at < 5) {
      const resolve = (link = "#"): URL | undefined =>
        link === "#" ? undefined : parseLink(link, page.base);
      const isOwnLink = (link: string): boolean => [resolve(link)].some((url) => url && finder.find(url));
      const complete = ({ label, link, children }: OldMenuEntry): OldMenuEntry => ({
        label,
        link: resolve(link)?.href,
        children: children?.map(complete),
      });
      read.menu = readMenu(body, repeats, isOwnLink).map(complete);
      for (const { label, link } of read.menu.flatMap((entry) => entry.children ?? entry)) {
        addAnchor(link);
        if (link && !link.includes("#")) menuLabels.set(finder.find(new URL(link)), label);
      }
    }
    for (const text of removeFrame(body, repeats)) frame.add(truncateText(text, 80));
    for (const link of selectAll(body, "a[href]")) addAnchor(link.getAttribute("href"));
    const isEmpty = !getText(body) && !body.querySelector("img, iframe, video, object, embed");
    const title = takeTitle(body, tabTitles.get(page.path) ?? "", menuLabels.get(page.path), repeats);
    const pictures = selectAll(body, "img, iframe").map((each) =>
      each.getAttribute("src")?.replace(/^[./]+/, ""),
    );
    const text = JSON.stringify([title, getText(body), pictures]);
    const original = byText.get(text);
    if (isEmpty && !menuLabels.has(page.path)) read.empty.push(page.path);
    else if (original) forwards.set(page.path, getPageUrl(original.path));
    else byText.set(text, { ...page, title, html: body.innerHTML });
  }
  for (const what of frame) leftOut.push({ what, why: "It is part of the old header, sidebar or footer." });
  read.pages = [...byText.values()];
  read.home = read.pages.find(({ path }) => isIndex(path) && !path.includes("/"));
  return read;
}
