import {
  type CalloutKind,
  listElements,
  toPlainLine,
  type RichElement,
  type RichNode,
} from "../../lib/text/rich-text";
import { parseVideoLink } from "../../lib/media/video";

/** How many letters fit across a 320 px screen, and how many of them a table cell's padding takes. */
const PHONE_WIDTH = 38;
const CELL_PADDING = 3;
/** A table column with sentences needs at least this many letters a line to be readable. */
const READABLE_WIDTH = 14;

const listParts = (element: RichElement | undefined): RichElement[] =>
  (element?.children ?? []) as RichElement[];

const isEmpty = (cell: RichElement): boolean => !cell.children?.length;

function measureWidth(cell: RichElement): number {
  const text = toPlainLine(cell.children);
  const longestWord = text.split(" ").reduce((longest, word) => Math.max(longest, word.length), 0);
  const hasImage = listElements(cell.children).some(({ tag }) => tag === "img");
  return Math.max(longestWord, hasImage ? READABLE_WIDTH : Math.min(text.length / 2, READABLE_WIDTH));
}

/** Drops an empty header row, and marks a table that is too wide for a phone, which then shows each row as a card. */
function layOutTable(table: RichElement): void {
  const head = listParts(table).find(({ tag }) => tag === "thead");
  const headings = listParts(listParts(head)[0]);
  if (headings.every(isEmpty)) table.children = listParts(table).filter((part) => part !== head);
  for (const heading of headings.filter(isEmpty)) heading.tag = "td";

  const rows = listParts(table)
    .filter(({ tag }) => tag !== "caption")
    .flatMap(listParts)
    .map(listParts);
  // Merged cells make sense only in a grid, so such a table scrolls sideways instead.
  if (rows.flat().some(({ colSpan, rowSpan }) => colSpan ?? rowSpan)) return;
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, measureWidth(cell))));
  if (widths.reduce((sum, width) => sum + width + CELL_PADDING, 0) <= PHONE_WIDTH) return;

  table.stacks = true;
  const labels = headings.map((heading) => toPlainLine(heading.children));
  for (const row of rows.filter((cells) => cells !== headings))
    row.forEach((cell, at) => labels[at] && (cell.label = labels[at]));
}

const isBlank = (node: RichNode): boolean => typeof node === "string" && node.trim() === "";

/** The one element that another holds, if it holds nothing else. */
export function getOnlyChild({ children = [] }: RichElement): RichElement | undefined {
  const [first, ...others] = children.filter((child) => !isBlank(child));
  return typeof first === "object" && others.length === 0 ? first : undefined;
}

/** Turns a quote that starts with GitHub's "> [!NOTE]" into a callout box. */
function toCallout(quote: RichElement): RichElement {
  const [paragraph] = quote.children ?? [];
  const children = (typeof paragraph === "object" && paragraph.tag === "p" && paragraph.children) || [];
  const [first] = children;
  const marker = typeof first === "string" && /^\[!(note|tip|important|warning|caution)\]\s*/i.exec(first);
  if (!marker) return quote;
  children[0] = marker.input.slice(marker[0].length);
  if (children[0] === "" && (children[1] as RichElement | undefined)?.tag === "br") children.splice(0, 2);
  return { ...quote, tag: "callout", kind: marker[1]?.toLowerCase() as CalloutKind };
}

/** Recognises a bold link, written as **[text](url)** or [**text**](url), which is shown as a button. */
function toButton(node: RichNode): RichElement | undefined {
  if (typeof node === "string") return undefined;
  const inner = getOnlyChild(node);
  const tags = [node.tag, inner?.tag];
  if (!tags.includes("a") || !tags.includes("strong")) return undefined;
  return { tag: "button", href: node.href ?? inner?.href, children: inner?.children };
}

/**
 * Turns a paragraph that holds only bold links into a row of buttons, and one that holds only a video link into a
 * player.
 */
function shapeParagraph(paragraph: RichElement): RichElement {
  const parts = (paragraph.children ?? []).filter((child) => !isBlank(child));
  const buttons = parts.flatMap((part) => toButton(part) ?? []);
  if (buttons.length > 0 && buttons.length === parts.length) return { tag: "p", children: buttons };
  const link = getOnlyChild(paragraph);
  if (link?.tag !== "a" || !parseVideoLink(link.href ?? "")) return paragraph;
  if (listElements(link.children).some(({ tag }) => tag === "img")) return paragraph;
  const label = toPlainLine(link.children);
  return { tag: "video", href: link.href, label: /^(https?:\/\/|www\.)/i.test(label) ? undefined : label };
}

/**
 * Recognises callouts, buttons, videos and wide tables, and drops the paragraphs that removed comments have left
 * empty.
 */
export function shapeBlocks(nodes: readonly RichNode[]): RichNode[] {
  return nodes.flatMap((node): RichNode[] => {
    if (typeof node === "string" || !node.children) return [node];
    if (node.tag === "p") return node.children.every(isBlank) ? [] : [shapeParagraph(node)];
    if (node.tag === "table") layOutTable(node);
    if (node.tag === "summary") {
      const unwrap = (child: RichNode): RichNode[] =>
        typeof child === "object" && child.tag === "p" ? (child.children ?? []) : [child];
      return [{ ...node, children: node.children.flatMap(unwrap) }];
    }
    const block = node.tag === "blockquote" ? toCallout(node) : node;
    return [{ ...block, children: shapeBlocks(block.children ?? []) }];
  });
}
