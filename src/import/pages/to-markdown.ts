// Turns the HTML of a document into the Markdown of a page. It keeps the structure and drops the styling.
import TurndownService from "turndown";
import { isAllowedLink, isWebAddress } from "../../lib/addresses/links";

export interface Converter {
  /** The name under which the page shows a picture. Undefined leaves the picture out. */
  resolvePicture(source: string): string | undefined;
  /** Keeps links such as "../images/plan.png", which in a pasted text would lead nowhere. */
  keepsRelativeLinks?: boolean;
}

const encodeTarget = (address: string): string =>
  address.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

const escapeHtml = (text: string): string =>
  text.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** The text between tags is read as Markdown, so its marks are written as entities. */
const escapeMarks = (html: string): string =>
  html.replace(/[*_`~[\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const toOneLine = (text: string): string => text.replace(/\\?\n/g, " ").replace(/\s+/g, " ").trim();

const readSpan = (cell: Element, name: string): number => parseInt(cell.getAttribute(name) ?? "1");

function readLink(link: Element, { keepsRelativeLinks }: Converter): string | undefined {
  const typed = link.getAttribute("href")?.trim() ?? "";
  // Google Docs sends each link through a redirect of its own.
  const address = /^https:\/\/www\.google\.com\/url\?/.test(typed)
    ? (new URL(typed).searchParams.get("q") ?? typed)
    : typed;
  return isAllowedLink(address) || (keepsRelativeLinks && address.startsWith("../"))
    ? encodeTarget(address)
    : undefined;
}

/** A place that links lead to, which the caller has marked with `data-anchor`. */
function writeAnchor(link: Element): string {
  const id = link.getAttribute("data-anchor") ?? "";
  return /^[\p{L}\p{N}_.:-]{1,100}$/u.test(id) ? `<a id="${id}"></a>` : "";
}

function writeFrame(frame: Element): string {
  const [source, title] = [frame.getAttribute("src") ?? "", frame.getAttribute("title")];
  return isWebAddress(source)
    ? `<iframe src="${escapeHtml(source)}"${title ? ` title="${escapeHtml(title)}"` : ""}></iframe>`
    : "";
}

/** Google Docs and Word say what is bold or italic in styles, and Google Docs wraps a whole paste in a <b> that is not bold. */
function chooseStars(node: HTMLElement): string {
  const style = node.getAttribute("style") ?? "";
  const weight = /font-weight: *(\w+)/.exec(style)?.[1];
  const isBold = weight ? /^(bold|[6-9]00)/.test(weight) : /^(B|STRONG)$/.test(node.nodeName);
  const isItalic = /font-style: *italic/.test(style) || /^(I|EM)$/.test(node.nodeName);
  return (isBold ? "**" : "") + (isItalic ? "*" : "");
}

/** Markdown shows stars as they are between a letter and a punctuation mark, as in "**Deadline:**May". */
function touchesAWord(text: string, { previousSibling, nextSibling, textContent }: HTMLElement): boolean {
  const [before, own, after] = [
    previousSibling?.textContent ?? "",
    textContent ?? "",
    nextSibling?.textContent ?? "",
  ];
  return (
    (/[\p{L}\p{N}]$/u.test(before) && !/^\s/.test(own) && /^[\p{P}\p{S}]/u.test(text)) ||
    (/^[\p{L}\p{N}]/u.test(after) && !/\s$/.test(own) && /[\p{P}\p{S}]$/u.test(text))
  );
}

/** A deadline that has moved is often struck through by a style, and would otherwise pass for the present one. */
const isStruck = (element: Element): boolean =>
  /^(S|DEL|STRIKE)$/.test(element.nodeName) || /line-through/i.test(element.getAttribute("style") ?? "");

const KEPT_TAGS = /^(table|caption|thead|tbody|tr|t[hd]|[uod]l|li|d[td]|p|b|strong|i|em|su[bp]|code)$/;
const BOX_TAGS = /^(div|section|h\d|blockquote|figure|figcaption|center|pre)$/;

/** Writes what Markdown cannot say as plain HTML, with a line for each row and no styling. */
function writeHtml(node: Node, converter: Converter): string {
  if (node.nodeType === node.TEXT_NODE) return escapeMarks(escapeHtml(node.nodeValue ?? ""));
  if (node.nodeType !== node.ELEMENT_NODE || /^(SCRIPT|STYLE)$/.test(node.nodeName)) return "";
  const element = node as HTMLElement;
  const tag = element.localName;
  const parts = Array.from(element.childNodes, (child) => writeHtml(child, converter)).join("");
  const inner = parts && isStruck(element) ? `<s>${parts}</s>` : parts;
  if (tag === "br") return "<br>";
  if (tag === "iframe") return writeFrame(element);
  if (tag === "img") {
    const name = converter.resolvePicture(element.getAttribute("src") ?? "");
    return name
      ? `<img src="${escapeHtml(encodeTarget(name))}" alt="${escapeHtml(element.getAttribute("alt") ?? "")}">`
      : "";
  }
  if (tag === "a") {
    const link = readLink(element, converter);
    return link && inner ? `<a href="${escapeHtml(link)}">${inner}</a>` : writeAnchor(element) + inner;
  }
  if (BOX_TAGS.test(tag))
    return inner && (/^h\d/.test(tag) ? `<p><b>${inner}</b></p>` : `<div>${inner}</div>`);
  if (!KEPT_TAGS.test(tag) || (!inner && !/^t[dhr]$/.test(tag))) return inner;
  const spans = ["colspan", "rowspan"].map((name) =>
    readSpan(element, name) > 1 ? ` ${name}="${readSpan(element, name)}"` : "",
  );
  return `${tag === "tr" ? "\n" : ""}<${tag}${spans.join("")}>${inner}</${tag}>`;
}

function convertTable(table: HTMLElement, service: TurndownService, converter: Converter): string {
  const cells = Array.from(table.querySelectorAll("td, th"));
  const hasSpans = cells.some((cell) => readSpan(cell, "colspan") > 1 || readSpan(cell, "rowspan") > 1);
  if (hasSpans || table.querySelector("table, caption, ul, ol, dl, iframe"))
    return `\n\n${writeHtml(table, converter)}\n\n`;
  const rows = Array.from(table.querySelectorAll("tr"), (row) =>
    Array.from(row.children, (cell) =>
      service
        .turndown(cell as HTMLElement)
        .replace(/^#+ (.*)/gm, "**$1**")
        .replace(/(\\?\s*\n\s*)+/g, "<br>")
        .replaceAll("|", "\\|"),
    ),
  );
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const formatRow = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? "").join(" | ")} |`;
  const [header = [], ...body] = rows;
  return `\n\n${[header, Array<string>(width).fill("-"), ...body].map(formatRow).join("\n")}\n\n`;
}

export function convertToMarkdown(html: string, converter: Converter): string {
  const service = new TurndownService({ headingStyle: "atx", codeBlockStyle: "fenced", hr: "---", br: "\\" });
  const addRule = (
    filter: TurndownService.Filter,
    replacement: (text: string, node: HTMLElement) => string,
  ): void => void service.addRule(String(filter), { filter, replacement });

  service.remove(["script", "style", "title"]);
  addRule(["b", "strong", "i", "em", "span"], (text, node) => {
    // A heading is bold already, and stars cannot reach over a line break.
    const stars = node.closest("h1, h2, h3, h4, h5, h6, th") || text.includes("\n") ? "" : chooseStars(node);
    if (!stars || !text.trim() || (text.startsWith(stars) && text.endsWith(stars))) return text;
    if (!touchesAWord(text, node)) return stars + text + stars;
    const italic = stars === "**" ? text : `<i>${text}</i>`;
    return stars === "*" ? italic : `<b>${italic}</b>`;
  });
  addRule(
    (node) => isStruck(node) && /^(S|DEL|STRIKE|SPAN|FONT|B|STRONG|I|EM)$/.test(node.nodeName),
    (text) =>
      text.replace(
        /^( *(?:[-#]+ |\d+\. )?)(.*[^\\\s])/gm,
        (_, mark, words: string) => `${mark}~~${words.replaceAll("~~", "")}~~`,
      ),
  );
  addRule(["sup", "sub"], (text, { localName }) => text && `<${localName}>${text}</${localName}>`);
  // The page's title is its only first-level heading.
  addRule(["h1", "h2", "h3", "h4", "h5", "h6"], (text, { nodeName }) =>
    toOneLine(text) ? `\n\n${"#".repeat(Math.max(2, Number(nodeName[1])))} ${toOneLine(text)}\n\n` : "",
  );
  addRule("a", (text, node) => {
    const link = readLink(node, converter);
    if (!link || !toOneLine(text)) return writeAnchor(node) + text;
    // A link cannot reach over blocks, so of a whole card that is one link, its heading or first line becomes it.
    const line = /^#+ /m.test(text) ? /^(#+ )(.+)/m : /^(- |\d+\. |)(.*[^\\\s])/m;
    return text.includes("\n\n")
      ? text.replace(line, (_, mark, words) => `${mark}[${words}](${link})`)
      : `[${toOneLine(text)}](${link})${text.endsWith("\n") ? "\\\n" : ""}`;
  });
  // Turndown keeps the layout only of a <pre> that holds <code>. One with links needs those more than its layout.
  addRule(
    (node) => node.nodeName === "PRE" && node.children.length === 0,
    (_, { textContent }) => {
      const fence = "`".repeat(
        Math.max(2, ...(textContent?.match(/`+/g) ?? []).map(({ length }) => length)) + 1,
      );
      return `\n\n${fence}\n${textContent?.trimEnd()}\n${fence}\n\n`;
    },
  );
  addRule("iframe", (_, node) => `\n\n${writeFrame(node)}\n\n`);
  addRule(["dt", "summary"], (text) => `\n\n${text.includes("**") ? text : `**${toOneLine(text)}**`}\n\n`);
  addRule("img", (_, node) => {
    const name = converter.resolvePicture(node.getAttribute("src") ?? "");
    return name
      ? `![${service.escape(toOneLine(node.getAttribute("alt") ?? ""))}](${encodeTarget(name)})`
      : "";
  });
  const numbers = new Map<Element | null, number>();
  addRule("li", (text, node) => {
    const list = node.parentElement;
    const number = numbers.get(list) ?? (parseInt(list?.getAttribute("start") ?? "") || 1);
    numbers.set(list, number + 1);
    const mark = list?.nodeName === "OL" ? `${number}. ` : "- ";
    return `${mark}${text.trim().replace(/\n+/g, `\n${" ".repeat(mark.length)}`)}\n`;
  });
  // Google Docs nests a list directly in its parent list, and not in one of its items.
  addRule(
    (node) => /^[UO]L$/.test(node.nodeName) && /^[UO]L$/.test(node.parentElement?.nodeName ?? ""),
    (text) => `${text.trim().replace(/^/gm, "   ")}\n`,
  );
  addRule("table", (_, node) => convertTable(node, service, converter));
  // Text that looks like a tag, an entity, a template or a row of a table must stay text.
  const escape = service.escape.bind(service);
  service.escape = (text) =>
    escape(text)
      .replace(/<(?=[a-z/!])|&(?=#?\w+;)|\{(?=[{%#:])|(?<!\\)~(?=~)/gi, "\\$&")
      .replace(/^\|/, "&#124;");
  // A line break at the end of a paragraph would show as a backslash.
  return service
    .turndown(html)
    .replace(/^[ \u00a0]*\\?$/gm, "")
    .replace(/(?<!\\)\\(?=\n\n|\s*$(?![^]))/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
