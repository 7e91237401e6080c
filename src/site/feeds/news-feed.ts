import { v5 as uuid } from "uuid";
import type { Content } from "../../content/content";
import { extractSummary, resolveLinks } from "../../content/markdown-pages/body";
import { type MarkdownPage, newestFirst } from "../../content/markdown-pages/page";
import { isSitePath } from "../../lib/addresses/links";
import { readInstant } from "../../lib/time/moment";
import { FEED_PATH } from "../../lib/addresses/routes";
import type { RichNode, RichTag } from "../../lib/text/rich-text";
import { escapeXml } from "../../lib/text/strings";
import type { Locale } from "../locale";
import { parseAndTypesetPage, toPlainTitle } from "../maths";

const MOST_POSTS = 50;

const HTML_TAGS: Partial<Record<RichTag, string>> = {
  callout: "blockquote",
  footnotes: "ol",
  "footnote-link": "sup",
  button: "a",
  video: "a",
  embed: "a",
  formula: "span",
};

/** Renders a post as HTML for feed readers. Pictures are replaced by their alt text. */
function toHtml(node: RichNode, absolute: (link: string) => string): string {
  if (typeof node === "string") return escapeXml(node);
  if (node.tag === "back-link") return "";
  if (node.tag === "img") return escapeXml(node.alt ?? "");
  if (node.tag === "br" || node.tag === "hr") return `<${node.tag}>`;
  const tag = HTML_TAGS[node.tag] ?? node.tag;
  const inner =
    node.children?.map((child) => toHtml(child, absolute)).join("") ??
    escapeXml(node.label ?? node.href ?? "");
  const href = tag === "a" ? ` href="${escapeXml(absolute(node.href ?? ""))}"` : "";
  const numbers = (["start", "colSpan", "rowSpan"] as const).map((key) =>
    node[key] ? ` ${key.toLowerCase()}="${node[key]}"` : "",
  );
  return `<${tag}${href}${numbers.join("")}>${inner}</${tag}>`;
}

export interface FeedSettings {
  content: Content;
  url?: string;
  pathPrefix: string;
  /** Puts a link of the site into the language of `content`. */
  localise(link: string): string;
}

/** The newest posts of all published editions, as Atom. Undefined while there are none. */
export function buildNewsFeed(
  { content, url, pathPrefix, localise }: FeedSettings,
  { language, t }: Locale,
): string | undefined {
  const { site, editions, pages } = content;
  const posts = pages
    .filter(({ date, year = 0, isWaiting }) => date && !isWaiting && year <= site.currentEdition)
    .sort(newestFirst)
    .slice(0, MOST_POSTS);
  const [newest] = posts;
  if (!newest) return undefined;

  const base = url ?? pathPrefix;
  const findEvent = (year?: number): { name: string; timeZone?: string } =>
    editions.find((edition) => edition.year === year)?.event ?? { name: "" };
  const renderLink = (rel: string, path: string): string =>
    `<link rel="${rel}" href="${escapeXml(base + localise(encodeURI(path)))}"/>`;
  // With a calendarId, readers do not get every post again when the site moves.
  const renderId = (path: string): string =>
    `<id>urn:uuid:${uuid(`${site.calendarId ?? base}${path}`, uuid.URL)}</id>`;
  // Posts are dated at noon, so that they keep their date in most readers' time zones.
  const getPostTime = ({ date, year }: MarkdownPage): string =>
    new Date(readInstant(`${date} 12:00`, findEvent(year).timeZone ?? "UTC") ?? 0).toISOString();

  function renderEntry(post: MarkdownPage): string {
    const body = resolveLinks(parseAndTypesetPage(post.source, site), post.links);
    const absolute = (href: string): string =>
      isSitePath(href)
        ? base + localise(href)
        : /^[a-z]+:/i.test(href)
          ? href
          : base + localise(encodeURI(post.path)) + (href.startsWith("#") ? href : "");
    return [
      `<entry${post.lang ? ` xml:lang="${post.lang}"` : ""}>${renderId(post.filePath)}<title>${escapeXml(toPlainTitle(post.title, site))}</title>${renderLink("alternate", post.path)}`,
      `<published>${getPostTime(post)}</published><updated>${getPostTime(post)}</updated>`,
      ...(post.authors.length > 0 ? post.authors : [findEvent(post.year).name]).map(
        (name) => `<author><name>${escapeXml(name)}</name></author>`,
      ),
      `<summary>${escapeXml(extractSummary(body))}</summary>`,
      `<content type="html">${escapeXml(body.map((node) => toHtml(node, absolute)).join(""))}</content></entry>`,
    ].join("\n");
  }

  return [
    `<?xml version="1.0" encoding="utf-8"?>\n<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">`,
    `${renderId(localise(FEED_PATH))}<title>${escapeXml(t("news.description", { edition: findEvent(site.currentEdition).name }))}</title>`,
    `${renderLink("self", FEED_PATH)}${renderLink("alternate", "/")}<updated>${getPostTime(newest)}</updated>`,
    ...posts.map(renderEntry),
    "</feed>\n",
  ].join("\n");
}
