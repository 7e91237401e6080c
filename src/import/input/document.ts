// Reads what people paste from a web page or a document: a table, bullets under headings, or plain lines. Our own page
// parser takes both HTML and Markdown, so there is one reader for all of them.
import { cleanCell } from "../../content/export/columns";
import type { ListName } from "../../content/lists";
import { parsePage } from "../../content/markdown";
import { listElements, type RichElement, type RichNode } from "../../lib/text/rich-text";
import { ImportError } from "../import-error";
import { getSheetRules } from "../lists";
import { ANYWHERE, findZoneInLine } from "../values/zone";
import { type Grid, type GridRow, markStruck, mergeCells, type Range } from "./grid";
import { type ListItem, readListItem } from "./list-item";

const BULLET = /^[ \t]*(?:[-*+•·▪◦‣●○]|\d{1,4}[.)])[ \t]+/;
const HEADING = /^#{1,6} /;

export const isHtml = (text: string): boolean =>
  /^<(?:!doctype html|!--|html|head|meta|body|table|[uod]l|div|section|p|b|h\d|span|google-sheets)\b/i.test(
    text,
  );

/** Whether most lines are bullets or headings. A list in YAML also starts its lines with "- ", but repeats its keys. */
export function isBulletList(text: string): boolean {
  const lines = text.split("\n", 200).filter((line) => line.trim());
  const marked = lines.filter((line) => BULLET.test(line) || HEADING.test(line));
  const keys = lines.flatMap((line) => /^[ -]*([\w -]+):(?: |$)/.exec(line)?.[1] ?? []);
  const isYaml =
    lines.some((line) => /^ +[\w-]+:|^- *[{&]|^[ -]*(?:name|title):/.test(line)) ||
    new Set(keys).size < keys.length;
  return (
    lines.some((line) => BULLET.test(line)) &&
    marked.length * 2 > lines.length &&
    !isYaml &&
    !/\t.*\t/.test(text)
  );
}

const BLOCKS = /^(?:p|li|d[td]|h\d|[uod]l|figure|figcaption|blockquote|tr)$/;

function toText(node: RichNode): string {
  if (typeof node === "string") return node;
  if (node.tag === "br") return "\n";
  const inner = node.tag === "footnote-link" ? "" : (node.children ?? []).map(toText).join("");
  return node.tag === "s" ? markStruck(inner) : BLOCKS.test(node.tag) ? `\n${inner}\n` : inner;
}

const toLines = (nodes: readonly RichNode[] = []): string[] =>
  nodes.map(toText).join("").split("\n").map(cleanCell).filter(Boolean);

const isElement = (node: RichNode): node is RichElement => typeof node !== "string";
const isBlank = (node: RichNode): boolean => !isElement(node) && !node.trim();

const findLink = ({ children }: RichElement): string | undefined =>
  listElements(children).find(({ href }) => /^https?:/.test(href ?? ""))?.href;

/** Lists the headings, tables, list items and paragraphs, in reading order. */
function listBlocks(nodes: readonly RichNode[] = []): RichElement[] {
  return nodes.filter(isElement).flatMap((node): RichElement[] => {
    if (/^(?:h\d|table|p)$/.test(node.tag)) return [node];
    if (node.tag === "summary") return [{ ...node, tag: "h3" }];
    if (node.tag !== "li") return listBlocks(node.children);
    const isList = (child: RichNode): boolean => isElement(child) && /^[uo]l$/.test(child.tag);
    const inner = listBlocks(node.children?.filter(isList));
    // An item with a list under it, such as "Chairs", heads that list.
    return [
      { tag: inner.length > 0 ? "h6" : "li", children: node.children?.filter((child) => !isList(child)) },
      ...inner,
    ];
  });
}

/** A heading's text. A line that is all bold or ends in a colon heads what follows too. */
function readHeadingText({ tag, children = [] }: RichElement): string | undefined {
  const [line, other] = toLines(children);
  const [only, more] = children.filter((node) => !isBlank(node));
  const isBold = tag === "p" && only !== undefined && isElement(only) && only.tag === "strong" && !more;
  const heads = /^h\d$/.test(tag) || (tag === "p" && !other && (isBold || line?.endsWith(":")));
  return heads ? line?.replace(/:$/, "") : undefined;
}

/** Of the prose around a table or a list, only a remark such as "All times are in CET" changes what the rows mean. */
const readZoneRemark = ({ tag, children }: RichElement): string | undefined =>
  tag === "p"
    ? toLines(children)
        .flatMap((line) => line.split(/(?<=\p{L}{3}\.) /u))
        .find((part) => ANYWHERE.test(part) || findZoneInLine(part))
    : undefined;

/** Lays out tables as a worksheet would hold them, with the headings between them as merged rows. */
function tablesToGrid(blocks: readonly RichElement[]): Grid {
  const rows = new Map<number, GridRow>();
  const merged: Range[] = [];
  for (const block of blocks) {
    const heading = readHeadingText(block) ?? readZoneRemark(block);
    if (heading) rows.set(rows.size + 1, { number: rows.size + 1, cells: [heading], reaches: [1] });
    /** By column: the last row that a cell from above reaches. */
    const coveredUntil: number[] = [];
    const parts = block.tag === "table" ? (block.children ?? []).filter(isElement) : [];
    for (const { children = [] } of parts.flatMap((part) =>
      part.tag === "caption" ? [] : (part.children ?? []).filter(isElement),
    )) {
      const number = rows.size + 1;
      const row = { number, cells: [] as string[], links: [] as (string | undefined)[] };
      let left = 0;
      for (const cell of children.filter(isElement)) {
        while ((coveredUntil[left] ?? 0) >= number) left += 1;
        const [right, bottom] = [left + (cell.colSpan ?? 1) - 1, number + (cell.rowSpan ?? 1) - 1];
        row.cells[left] = toLines(cell.children).join("\n");
        row.links[left] = findLink(cell);
        if (right > left || bottom > number) merged.push({ left, right, top: number, bottom });
        while (left <= right) coveredUntil[left++] = bottom;
      }
      rows.set(number, row);
    }
  }
  for (const range of merged) mergeCells(rows, range);
  return { rows: [...rows.values()].filter(({ cells }) => cells.some(Boolean)) };
}

/** The item's lines. Where it starts with bold or linked words, such as a paper's title, those count as a line. */
function splitItem({ children = [] }: RichElement): string[] {
  const lines = toLines(children);
  const [first] = children
    .filter((node) => !isBlank(node))
    .flatMap((node) => (isElement(node) && node.tag === "p" ? (node.children ?? []) : [node]));
  const [lead] = first && isElement(first) && /^(?:a|strong|em)$/.test(first.tag) ? toLines([first]) : [];
  const rest = lead && lines.length === 1 ? lines[0]?.slice(lead.length).replace(/^[\s,.:;–—-]+/, "") : "";
  return lead && rest && !rest.startsWith("(") ? [lead, rest] : lines;
}

/** A paragraph of up to this many lines may be one paper: its title, its authors and their places. */
const MOST_LINES_OF_A_PAPER = 3;

function listItems(blocks: readonly RichElement[], name: ListName): ListItem[] {
  // Where there are bullets, the paragraphs are only the prose around them.
  const hasBullets = blocks.some(({ tag }) => tag === "li");
  const isParagraphEach = name === "papers" && blocks.filter(({ tag }) => tag === "p").length > 1;
  let heading: string | undefined;
  return blocks.flatMap((block, at): ListItem[] => {
    // A few words right above some bullets head them, even with no mark of their own.
    const lead =
      block.tag === "p" && blocks[at + 1]?.tag === "li" ? toLines(block.children).at(-1) : undefined;
    const text = readHeadingText(block) ?? (lead && /^[^.!?]{1,60}$/.test(lead) ? lead : undefined);
    heading = text ?? heading;
    if (text !== undefined || (hasBullets && block.tag !== "li")) return [];
    const lines = toLines(block.children);
    if (hasBullets || lines.length === 1 || (isParagraphEach && lines.length <= MOST_LINES_OF_A_PAPER))
      return lines.length > 0 ? [{ heading, lines: splitItem(block), link: findLink(block) }] : [];
    return lines.flatMap((line) => {
      if (!line.endsWith(":")) return { heading, lines: [line] };
      heading = line.slice(0, -1);
      return [];
    });
  });
}

export function readDocument(text: string, name: ListName, file: string): Grid {
  const unix = text.replace(/\r\n?/g, "\n");
  // Markdown knows only some bullets, would take a line between two bullets as part of the first, and would join
  // lines that people mean to keep apart.
  const source = isHtml(unix.trimStart())
    ? unix
    : unix
        .replace(/^[ \t]*[•·▪◦‣●○][ \t]*/gm, "- ")
        .replace(/(?<=^- .*\n)(?=[^\s-].*\n- )/gm, "\n")
        .replace(/(?<=[^\s\\|>-])\n(?=[^\n])/g, "  \n");
  const { body, refusal } = parsePage(source, { hasTitle: false });
  if (refusal) throw new ImportError(`${file} cannot be read. ${refusal.message}`, "Import it in parts.");
  const blocks = listBlocks(body);
  if (blocks.some(({ tag }) => tag === "table")) return tablesToGrid(blocks);
  const items = listItems(blocks, name);
  // A download that failed often leaves a sign-in page under the sheet's name.
  if (items.length === 0 || (/^\s*<(?:!doctype|html)/i.test(unix) && !blocks.some(({ tag }) => tag === "li")))
    throw new ImportError(
      `${file} is a web page or a text with no table or list.`,
      "Copy the list itself, and paste it.",
    );
  const records = items.map((item) => readListItem(item, name));
  const headers = [...new Set(records.flatMap(Object.keys))];
  const isTimed = "timeZone" in getSheetRules(name).columns && blocks.some(({ tag }) => tag === "li");
  const remarks = isTimed ? blocks.flatMap((block) => readZoneRemark(block) ?? []).slice(0, 1) : [];
  const rows = [
    headers,
    ...records.map((record) => headers.map((header) => record[header])),
    ...remarks.map((remark) => [remark]),
  ];
  return { rows: rows.map((cells, at) => ({ number: at + 1, cells })) };
}
