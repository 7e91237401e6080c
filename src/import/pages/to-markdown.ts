// Turns the HTML of a document into the Markdown of a page. It keeps the structure and drops the styling.
import TurndownService from "turndown";
import { isAllowedLink } from "../../lib/addresses/links";

export interface Converter {
  /** The name under which the page shows a picture. Undefined leaves the picture out. */
  resolvePicture(source: string): string | undefined;
}

const encodeTarget = (address: string): string =>
  address.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** Google Docs and Word say what is bold or italic in styles, and Google Docs wraps a whole paste in a <b> that is not bold. */
function chooseStars(node: HTMLElement): string {
  const style = node.getAttribute("style") ?? "";
  const weight = /font-weight: *(\w+)/.exec(style)?.[1];
  const isBold = weight ? /^(bold|[6-9]00)/.test(weight) : /^(B|STRONG)$/.test(node.nodeName);
  const isItalic = /font-style: *italic/.test(style) || /^(I|EM)$/.test(node.nodeName);
  return (isBold ? "**" : "") + (isItalic ? "*" : "");
}

function convertTable(table: HTMLElement, service: TurndownService): string {
  const rows = Array.from(table.querySelectorAll("tr"), (row) =>
    Array.from(row.children, (cell) =>
      service
        .turndown(cell as HTMLElement)
        .replace(/\s*\n\s*/g, "<br>")
        .replaceAll("|", "\\|"),
    ),
  );
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const formatRow = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? "").join(" | ")} |`;
  const [header = [], ...body] = rows;
  return `\n\n${[header, Array<string>(width).fill("-"), ...body].map(formatRow).join("\n")}\n\n`;
}

export function convertToMarkdown(html: string, { resolvePicture }: Converter): string {
  const service = new TurndownService({ headingStyle: "atx", codeBlockStyle: "fenced", hr: "---", br: "\\" });
  const addRule = (
    filter: TurndownService.Filter,
    replacement: (text: string, node: HTMLElement) => string,
  ): void => void service.addRule(String(filter), { filter, replacement });

  service.remove(["script", "style", "title"]);
  addRule(["b", "strong", "i", "em", "span"], (text, node) => {
    // A heading is bold already, and stars cannot reach over a line break.
    const stars = node.closest("h1, h2, h3, h4, h5, h6, th") || text.includes("\n") ? "" : chooseStars(node);
    return text.trim() && !(stars && text.startsWith(stars) && text.endsWith(stars))
      ? stars + text + stars
      : text;
  });
  addRule(["s", "del"], (text) => text && `~~${text}~~`);
  addRule(["sup", "sub"], (text, { localName }) => text && `<${localName}>${text}</${localName}>`);
  // The page's title is its only first-level heading.
  addRule("h1", (text) => `\n\n## ${text.trim()}\n\n`);
  addRule("a", (text, node) => {
    const typed = node.getAttribute("href")?.trim() ?? "";
    // Google Docs sends each link through a redirect of its own.
    const address = /^https:\/\/www\.google\.com\/url\?/.test(typed)
      ? (new URL(typed).searchParams.get("q") ?? typed)
      : typed;
    return text.trim() && isAllowedLink(address) ? `[${text}](${encodeTarget(address)})` : text;
  });
  addRule("img", (_, node) => {
    const name = resolvePicture(node.getAttribute("src") ?? "");
    return name ? `![${service.escape(node.getAttribute("alt") ?? "")}](${encodeTarget(name)})` : "";
  });
  addRule("li", (text, node) => {
    const list = node.parentElement;
    const mark =
      list?.nodeName === "OL"
        ? `${
            Array.from(list.children)
              .filter(({ nodeName }) => nodeName === "LI")
              .indexOf(node) + 1
          }. `
        : "- ";
    return `${mark}${text.trim().replace(/\n+/g, `\n${" ".repeat(mark.length)}`)}\n`;
  });
  // Google Docs nests a list directly in its parent list, and not in one of its items.
  addRule(
    (node) => /^[UO]L$/.test(node.nodeName) && /^[UO]L$/.test(node.parentElement?.nodeName ?? ""),
    (text) => `${text.trim().replace(/^/gm, "   ")}\n`,
  );
  addRule("table", (_, node) => convertTable(node, service));
  // Text that looks like a tag must stay text.
  const escape = service.escape.bind(service);
  service.escape = (text) => escape(text).replace(/<(?=[a-z/!])/gi, "\\<");
  // A line break at the end of a paragraph would show as a backslash.
  return service
    .turndown(html)
    .replace(/^\\$|(?<!\\)\\(?=\n\n|$(?![^]))/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
