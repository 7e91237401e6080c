import { Parser } from "htmlparser2";
import { isAllowedLink, isSitePath } from "../../lib/links";

const BLOCKS = "p|div|section|article|blockquote|pre|center|h[1-6]|ul|ol|dl|dt|dd|table|tr|hr|figure";
const INLINES =
  "a|b|strong|i|em|u|s|span|font|code|tt|small|big|sub|sup|br|img|li|td|th|tbody|thead|tfoot|html|body|mark|abbr|cite|del|ins|strike|kbd|figcaption|caption";
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);
const TAG_REST = String.raw`\/?(?:${BLOCKS}|${INLINES})(?:\s[^<>]*)?\/?>`;
const HIDDEN = /<(script|style|iframe)\b[^<>]*>[^]{0,20000}?<\/\1\s*>|<!--[^]{0,20000}?-->/gi;
const MARKUP = new RegExp(
  String.raw`<\/(?:${BLOCKS}|${INLINES}|script|style|iframe)\s*>|<(?:br|p|li|img)\b`,
  "i",
);
const EMPHASIS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*" }));

interface Element {
  name: string;
  href?: string;
  text: string;
  items: number;
}

/** Markdown wants the spaces of "<b> word </b>" outside the marks. */
function wrapped(text: string, before: string, after: string): string {
  const inner = text.trim();
  return inner === "" || inner.includes("\n\n") ? text : text.replace(inner, () => before + inner + after);
}

function markdownOf({ name, href = "", text }: Element, parent: Element): string {
  const mark = EMPHASIS.get(name);
  if (mark) return wrapped(text, mark, mark);
  if (name === "br") return "\n";
  if (name === "td" || name === "th") return `${text} `;
  if (name === "a" && isAllowedLink(href) && !isSitePath(href)) {
    const target = href.replace(/[ ()<>]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
    return wrapped(text, "[", `](${target})`);
  }
  if (name === "li") {
    const bullet = parent.name === "ol" ? `${++parent.items}. ` : "- ";
    parent.text = parent.text.trimEnd();
    return `\n${bullet}${text.trim().replace(/\n+/g, `\n${" ".repeat(bullet.length)}`)}\n`;
  }
  if (/^h\d$/.test(name)) return `\n\n${wrapped(text.trim(), "**", "**")}\n\n`;
  return BLOCK.test(name) ? `\n\n${text.trim()}\n\n` : text;
}

/** Turns "&amp;" and its like into their characters, in a text that is not otherwise HTML. */
export function decodeEntities(text: string): string {
  return text.replace(/&(?:[a-z][a-z\d]+|#\d+|#x[\da-f]+);/gi, (entity) => {
    let decoded = "";
    new Parser({ ontext: (part) => void (decoded += part) }).end(entity);
    // "&notation;" is no entity, though it begins with one.
    return decoded.length > 2 ? entity : decoded;
  });
}

/** Turns HTML into Markdown. Text without markup, "a < b" and "List<T>" included, is left as it is. */
export function htmlToMarkdown(source: string): string {
  if (!MARKUP.test(source)) return decodeEntities(source).trim();
  // Text with a few tags in it means its line breaks and its Markdown; a whole HTML document does not.
  const isDocument = new RegExp(String.raw`^<(?:${BLOCKS})\b`, "i").test(source);
  const root: Element = { name: "", text: "", items: 0 };
  const open: Element[] = [];
  const innermost = (): Element => open.at(-1) ?? root;
  const parser = new Parser({
    onopentag: (name, { href }) => void open.push({ name, href: href?.trim(), text: "", items: 0 }),
    ontext: (text) => {
      const flowed = text.replace(/\s+/g, (gap) => (/\n[^]*\n/.test(gap) ? "\n\n" : " "));
      innermost().text += isDocument ? flowed.replace(/[*`]/g, "\\$&") : text;
    },
    onclosetag: () => {
      const element = open.pop();
      const markdown = element ? markdownOf(element, innermost()) : "";
      innermost().text += markdown;
    },
  });
  parser.end(
    source
      .replace(HIDDEN, "")
      .replace(/(<br\s*\/?>)[ \t]*\n?[ \t]*/gi, "$1")
      .replace(new RegExp(`<(?!${TAG_REST})`, "gi"), "&lt;"),
  );
  const lines = root.text.split("\n").map((line) => line.trimEnd());
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
