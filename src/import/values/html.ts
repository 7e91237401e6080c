import { Parser } from "htmlparser2";
import TurndownService from "turndown";
import { isAllowedLink, isSitePath } from "../../lib/addresses/links";
import { ImportError } from "../import-error";

const BLOCKS = "p|div|section|article|blockquote|pre|center|h[1-6]|ul|ol|dl|dt|dd|table|tr|hr|figure";
const INLINES =
  "a|b|strong|i|em|u|s|span|font|code|tt|small|big|sub|sup|br|img|li|td|th|tbody|thead|tfoot|html|body|mark|abbr|cite|del|ins|strike|kbd|figcaption|caption";
const NO_TAG = new RegExp(String.raw`<(?!\/?(?:${BLOCKS}|${INLINES})(?:\s[^<>]*)?\/?>)`, "gi");
const HIDDEN = /<(script|style|iframe)\b[^<>]*>[^]{0,20000}?<\/\1\s*>|<!--[^]{0,20000}?-->/gi;
const MARKUP = new RegExp(String.raw`<\/(?:${BLOCKS}|${INLINES})\s*>|<(?:br|p|li|img)\b`, "i");
const DOCUMENT = new RegExp(String.raw`^<(?:${BLOCKS})\b`, "i");
const ENTITY = /&(?:[a-z][a-z\d]+|#\d+|#x[\da-f]+);/gi;

/** Turndown recurses, and takes more than linear time for a long text. */
const MOST_TAGS = 1000;

/** Turndown would make one line break of two, so a mark stands in for each until it is done. */
const LINE_BREAK = "\u0001";

export const CELL_GAP = " · ";

/** Turns "&amp;" and its like into their characters. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity) => {
    let decoded = "";
    new Parser({ ontext: (part) => void (decoded += part) }).end(entity);
    // "&notation;" is no entity, though it begins with one.
    return decoded.length > 2 ? entity : decoded;
  });
}

/** What is left of an entity after one decoding is text, which Markdown must not decode again. */
const shieldEntities = (text: string): string =>
  text.replace(ENTITY, (entity) => (decodeEntities(entity) === entity ? entity : `\\${entity}`));

const STYLED = new RegExp(String.raw`<(${INLINES}|p|div|h\d)(?: [^<>]*)?>([^<>]{0,500})<\/\1>`, "gi");

/** A text without the tags or marks that style or link it, three deep. A tag without its partner may be what the title is about. */
export const stripStyling = (text: string): string =>
  text
    .replace(/<\/?br ?\/?>/gi, "\n")
    .replace(STYLED, "$2")
    .replace(STYLED, "$2")
    .replace(STYLED, "$2")
    .replace(/(?<!\w)\[([^[\]]{1,500})\]\((?=[^()\s]*[./#])[^()\s]*\)/g, "$1")
    .replace(/(?<![\w*])\*\*(?! )([^*]{1,500})\*\*(?![\w*])/g, "$1");

/** Markdown's marks cannot reach over a line break. */
const emphasised = (text: string, mark: string): string =>
  text
    .split(LINE_BREAK)
    .map((line) => (line.trim() && !line.includes("\n") ? mark + line.trim() + mark : line))
    .join(LINE_BREAK);

/** A text of a JSON file has neither headings nor tables, so they become bold lines and plain rows. */
function converter(escape: (text: string) => string): TurndownService {
  const service = new TurndownService({ codeBlockStyle: "fenced", hr: "" });
  const rule = (
    filter: TurndownService.Filter,
    replacement: (text: string, node: HTMLElement) => string,
  ): void => void service.addRule(String(filter), { filter, replacement });
  service.escape = (text) => shieldEntities(escape(text));
  rule(["h1", "h2", "h3", "h4", "h5", "h6"], (text) => `\n\n**${text.replaceAll("**", "").trim()}**\n\n`);
  rule("img", () => "");
  rule("br", () => LINE_BREAK);
  rule("a", (text, node) => {
    const href = node.getAttribute("href")?.trim() ?? "";
    const target = href.replace(/[ ()<>]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
    return text && isAllowedLink(href) && !isSitePath(href) ? `[${text}](${target})` : text;
  });
  rule(["b", "strong"], (text) => emphasised(text, "**"));
  rule(["i", "em"], (text) => emphasised(text, "*"));
  rule("li", (text, node) => {
    const list = node.parentElement;
    const bullet = list?.nodeName === "OL" ? `${Array.from(list.children).indexOf(node) + 1}. ` : "- ";
    return `${bullet}${text.trim().replace(/\n+/g, `\n${" ".repeat(bullet.length)}`)}\n`;
  });
  rule(
    ["td", "th"],
    (text, node) =>
      (node.previousElementSibling ? CELL_GAP : "") +
      text.replaceAll(LINE_BREAK, " ").trim().replace(/\n+/g, " "),
  );
  rule("tr", (text, node) => (node.querySelector("td") ? `${text}\n` : `**${text.replaceAll("**", "")}**\n`));
  rule(["thead", "tbody", "tfoot"], (text) => text);
  return service;
}

const fromDocument = converter((text) => text.replace(/[*`]/g, "\\$&"));
const fromMarkdown = converter((text) => text);

/** Turns HTML into Markdown. Text without markup, "a < b" and "List<T>" included, is left as it is. */
export function htmlToMarkdown(source: string): string {
  if (source.split("<", MOST_TAGS + 2).length > MOST_TAGS + 1) {
    throw new ImportError(`A text has more than ${MOST_TAGS} HTML tags, which is the limit.`, "Shorten it.");
  }
  const shown = source.replace(HIDDEN, "").trim();
  if (!MARKUP.test(shown)) return shieldEntities(decodeEntities(shown));
  // Text with a few tags in it means its line breaks and its Markdown; a whole HTML document does not.
  const isDocument = DOCUMENT.test(shown);
  const html = shown
    .replace(NO_TAG, "&lt;")
    .replace(
      new RegExp(String.raw`(<br\s*\/?>|<\/?(?:li|ul|ol|table|t[rdh]|tbody|thead)>)[ \t]*\n`, "gi"),
      "$1",
    )
    .replace(isDocument ? /\n[ \t]*\n/g : /\n/g, isDocument ? "<br><br>" : "<br>");
  const lines = (isDocument ? fromDocument : fromMarkdown)
    .turndown(html)
    .replaceAll(LINE_BREAK, "\n")
    .split("\n");
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
