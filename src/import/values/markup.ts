import { Parser } from "htmlparser2";
import TurndownService from "turndown";
import { isAllowedLink, isSitePath } from "../../lib/addresses/links";
import { ImportError } from "../import-error";

/** Each accent's command, and the combining character that it stands for. */
const ACCENTS = new Map(
  [..."`'^~=u.\"rHvdck"].map((command, at) => [
    command,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0323\u0327\u0328"[at],
  ]),
);
const LETTERS = new Map(
  "ss:ß,aa:å,AA:Å,ae:æ,AE:Æ,oe:œ,OE:Œ,o:ø,O:Ø,l:ł,L:Ł,i:ı,j:j,dj:đ,DJ:Đ,ldots:…,dots:…,textendash:–,textemdash:—,textquoteright:’,textquotesingle:',LaTeX:LaTeX,TeX:TeX"
    .split(",")
    .map((pair) => pair.split(":") as [string, string]),
);
const ACCENT = /\\([`'^~=."]|[uvHrdck](?![a-z])) ?(?:\{(\\[ij]|[a-z]) ?\}|(\\[ij](?![a-z]) ?|[a-z]))/gi;
const MATHS = /((?<!\\)\$\$?(?:\\.|[^$\\]){1,1000}\$\$?|\\\([^]{1,500}?\\\))/;
const SIGN_OF_TEX =
  /\\[&%#`'^~=."]|\\[a-z]+\{|\{\\|(?<![\w$])\{[\p{Lu}\d][\p{L}\d-]*\}|``.*''|\p{L}\{\p{Lu}+\}/u;

function plainPart(text: string, mark: string): string {
  return text
    .replace(ACCENT, (whole, command: string, braced?: string, bare?: string) =>
      ACCENTS.has(command) ? `${(braced ?? bare ?? "").replace(/[\\ ]/g, "")}${ACCENTS.get(command)}` : whole,
    )
    .replace(/\\([a-z]+)(?:\{\}| )?/gi, (whole, name: string) => LETTERS.get(name) ?? whole)
    .replace(/\\(?:emph|textit)\{([^{}]*)\}/g, `${mark}$1${mark}`)
    .replace(/\\(?:text(?:bf|it|sc|tt|rm|sf)|emph|url|mbox)(?=\{)|(?<=\{)\\(?:em|it|bf|sc|tt|sf|rm|sl) /g, "")
    .replace(
      /\\[a-z]+\{[^{}]*\}|\\([&%#_{}])|[{}]/gi,
      (whole, escaped?: string) => escaped ?? (whole.length > 1 ? whole : ""),
    )
    .replace(/(?<=[\p{L}.])~(?=[\p{L}\d])|\\[ ,]/gu, " ")
    .replace(/``(.*?)''/g, "“$1”")
    .replace(/(?<!-)---?(?!-)/g, (dashes) => (dashes.length > 2 ? "—" : "–"))
    .normalize("NFC");
}

/**
 * Converts TeX's accents, braces and escapes to plain letters. Maths is left alone, and so is a text with no sign of
 * TeX.
 */
export function stripTex(text: string, emphasis = ""): string {
  if (!/[\\{`]/.test(text)) return text;
  const parts = text.split(MATHS);
  const isTex = parts.some((part, at) => at % 2 === 0 && SIGN_OF_TEX.test(part));
  return isTex ? parts.map((part, at) => (at % 2 ? part : plainPart(part, emphasis))).join("") : text;
}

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

/**
 * Escapes any entity that remains after decoding, such as the "&lt;" from "&amp;lt;", so that Markdown does not decode
 * it again.
 */
const shieldEntities = (text: string): string =>
  text.replace(ENTITY, (entity) => (decodeEntities(entity) === entity ? entity : `\\${entity}`));

const STYLED = new RegExp(String.raw`<(${INLINES}|p|div|h\d)(?: [^<>]*)?>([^<>]{0,500})<\/\1>`, "gi");

/**
 * Removes styling and links from a text, up to three tags deep. An unpaired tag stays, since a title may be about
 * "<div>".
 */
export const stripStyling = (text: string): string =>
  text
    .replace(/<\/?br ?\/?>/gi, "\n")
    .replace(STYLED, "$2")
    .replace(STYLED, "$2")
    .replace(STYLED, "$2")
    .replace(/(?<!\w)\[([^[\]]{1,500})\]\((?=[^()\s]*[./#])[^()\s]*\)/g, "$1")
    .replace(/(?<![\w*])\*\*(?! )([^*]{1,500})\*\*(?![\w*])/g, "$1");

/** Wraps each line in the mark separately, because bold and italics in Markdown cannot span a line break. */
const emphasise = (text: string, mark: string): string =>
  text
    .split(LINE_BREAK)
    .map((line) => (line.trim() && !line.includes("\n") ? mark + line.trim() + mark : line))
    .join(LINE_BREAK);

/**
 * Makes a converter from HTML to Markdown. Abstracts and biographies cannot have headings or tables, so those become
 * bold lines and plain rows.
 */
function createConverter(escape: (text: string) => string): TurndownService {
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
  rule(["b", "strong"], (text) => emphasise(text, "**"));
  rule(["i", "em"], (text) => emphasise(text, "*"));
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

const fromDocument = createConverter((text) => text.replace(/[*`]/g, "\\$&"));
const fromMarkdown = createConverter((text) => text);

/** Turns HTML into Markdown. Text without markup, "a < b" and "List<T>" included, is left as it is. */
export function htmlToMarkdown(source: string): string {
  if (source.split("<", MOST_TAGS + 2).length > MOST_TAGS + 1) {
    throw new ImportError(`A text has more than ${MOST_TAGS} HTML tags, which is the limit.`, "Shorten it.");
  }
  const shown = source.replace(HIDDEN, "").trim();
  if (!MARKUP.test(shown)) return shieldEntities(decodeEntities(shown));
  // In plain text with a few tags, line breaks and Markdown are intended. In a real HTML document they are not.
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
