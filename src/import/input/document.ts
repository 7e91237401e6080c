// Reads what people paste from a web page or a document: a table, bullets under headings, or plain lines. Our own page
// parser takes both HTML and Markdown, so there is one reader for all of them.
import { cleanCell } from "../../content/export/columns";
import type { ListName } from "../../content/lists";
import { parsePage } from "../../content/markdown";
import { count, quote } from "../../content/wording";
import { listElements, type RichElement, type RichNode } from "../../lib/text/rich-text";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { getSheetRules } from "../lists";
import { isWorkplace } from "../values/names";
import { cut } from "../values/text";
import { ANYWHERE, findZoneInLine } from "../values/zone";
import { type Grid, type GridRow, markStruck, mergeCells, type Range } from "./grid";
import { DASH, isListOfPeople, type ListItem, readListItem } from "./list-item";

/** Word copies its bullets as letters of a symbol font, such as U+F0B7. */
const BULLET = /^[ \t]*(?:[-*+–—•·▪■◦‣●○➢\uF0A7\uF0B7\uF0D8]|\d{1,4}[.)])[ \t]+/;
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
  const rest = (lead && lines.length === 1 && lines[0]?.slice(lead.length)) || "";
  // In "*E. coli* in rivers – Ada Example" the title goes on after its first words.
  const goesOn = /^ *\(/.test(rest) || (/^ ?\p{Ll}/u.test(rest) && DASH.test(rest));
  const second = rest.replace(/^[\s,.:;–—-]+/, "");
  return lead && second && !goesOn ? [lead, second] : lines;
}

/** A paragraph of up to this many lines may be one paper: its title, its authors and their places. */
const MOST_LINES_OF_A_PAPER = 3;

/** Whether a paragraph is made of sentences. The dot of "Acme Inc." or of an initial ends none. */
const isProse = ({ children }: RichElement): boolean =>
  toLines(children).some((line) => /(?:\p{Ll}{3}|\d)[.!?]$|!$/u.test(line));

function listItems(
  blocks: readonly RichElement[],
  name: ListName,
): { items: ListItem[]; prose: RichElement[] } {
  const hasBullets = blocks.some(({ tag }) => tag === "li");
  const isParagraphEach = name === "papers" && blocks.filter(({ tag }) => tag === "p").length > 1;
  const sections: { heading?: string; outerHeading?: string; blocks: RichElement[] }[] = [{ blocks: [] }];
  for (const [at, block] of blocks.entries()) {
    // A few words right above some bullets head them, even with no mark of their own.
    const lines = block.tag === "p" && blocks[at + 1]?.tag === "li" ? toLines(block.children) : [];
    const lead = /^[^.!?]{1,60}$/.exec(lines.at(-1) ?? "")?.[0].replace(/:$/, "");
    const heading = readHeadingText(block) ?? lead;
    if (heading === undefined) sections.at(-1)?.blocks.push(block);
    else {
      // The lines above those words still belong to the section before.
      if (lines.length > 1)
        sections.at(-1)?.blocks.push({ tag: "p", children: [lines.slice(0, -1).join("\n")] });
      const above = sections.at(-1);
      sections.push({
        heading,
        outerHeading: above?.blocks.length ? above.outerHeading : above?.heading,
        blocks: [],
      });
    }
  }
  const prose: RichElement[] = [];
  const items = sections.flatMap(({ heading, outerHeading, blocks: parts }) => {
    // Beside bullets, a paragraph is only the prose around them. Under a heading of its own, it may name the chairs.
    const mayListLines = heading !== undefined && !parts.some(({ tag }) => tag === "li");
    return parts.flatMap((block): ListItem[] => {
      if (hasBullets && block.tag !== "li" && (!mayListLines || isProse(block))) {
        prose.push(block);
        return [];
      }
      const lines = toLines(block.children);
      const isOnePaper =
        isParagraphEach && lines.length <= MOST_LINES_OF_A_PAPER && !lines.every((line) => DASH.test(line));
      if (block.tag === "li" || lines.length === 1 || isOnePaper)
        return lines.length > 0
          ? [{ heading, outerHeading, lines: splitItem(block), link: findLink(block) }]
          : [];
      return lines.flatMap((line) => {
        if (!line.endsWith(":")) return { heading, lines: [line] };
        heading = line.slice(0, -1);
        return [];
      });
    });
  });
  return { items, prose };
}

/** Where names and workplaces take turns, each workplace belongs to the name above it, which may be a heading. */
function attachWorkplaces(items: readonly ListItem[]): readonly ListItem[] {
  const areWorkplaces = items.map(
    ({ lines: [line = "", other] }) =>
      !other && !line.includes(": ") && isWorkplace(line.split(/, | [–—|-] /)[0] ?? ""),
  );
  // A single such line in a long list is more likely a name that only sounds like a workplace.
  if (areWorkplaces.filter(Boolean).length * 4 < items.length) return items;
  const people: ListItem[] = [];
  for (const [at, item] of items.entries()) {
    const { heading, outerHeading, lines } = item;
    const isFirst = at === 0 || items[at - 1]?.heading !== heading;
    const isOnly = isFirst && items[at + 1]?.heading !== heading;
    if (areWorkplaces[at] && !isFirst && !areWorkplaces[at - 1]) people.at(-1)?.lines.push(...lines);
    else if (areWorkplaces[at] && isOnly && heading)
      people.push({ heading: outerHeading, lines: [heading, ...lines] });
    else people.push({ ...item, lines: [...lines] });
  }
  return people;
}

/** Names the text that gave no row, since it may have been meant as an entry. */
function reportUnread(lines: readonly string[], problems: Findings): void {
  if (lines.length === 0) return;
  const examples = lines.slice(0, 3).map((line) => quote(cut(line, 60)));
  problems.note(
    `Left out, as text around the list: ${count(lines.length, "line")}, such as ${examples.join(", ")}.`,
    "If there are entries among them, paste those by themselves.",
  );
}

export function readDocument(text: string, name: ListName, problems: Findings): Grid {
  const { file } = problems;
  const unix = text.replace(/\r\n?/g, "\n");
  // Markdown knows only some bullets, would take a line between two bullets as part of the first, and would join
  // lines that people mean to keep apart.
  const source = isHtml(unix.trimStart())
    ? unix
    : unix
        .replace(/^[ \t]*(?:[•·▪■◦‣●○➢\uF0A7\uF0B7\uF0D8]|[–—](?=[ \t]))[ \t]*/gm, "- ")
        // The number in "15. July 2030" is a day, and not the number of an item.
        .replace(/^\d\d?(?=\. \p{L}+\.? \d{4}\b)/gmu, name === "papers" ? "$&" : "$&\\")
        .replace(/(?<=^- .*\n)(?=[^\s-].*\n- )/gm, "\n")
        .replace(/(?<=[^\s\\|>-])\n(?=[^\n])/g, "  \n");
  const { body, refusal } = parsePage(source, { hasTitle: false });
  if (refusal) throw new ImportError(`${file} cannot be read. ${refusal.message}`, "Import it in parts.");
  const blocks = listBlocks(body);
  const listLines = (unread: readonly RichElement[]): string[] =>
    unread.flatMap((block) => (readZoneRemark(block) ? [] : toLines(block.children)));
  if (blocks.some(({ tag }) => tag === "table")) {
    reportUnread(
      listLines(blocks.filter((block) => block.tag !== "table" && !readHeadingText(block))),
      problems,
    );
    return tablesToGrid(blocks);
  }
  const { items, prose } = listItems(blocks, name);
  // A download that failed often leaves a sign-in page under the sheet's name.
  if (items.length === 0 || (/^\s*<(?:!doctype|html)/i.test(unix) && !blocks.some(({ tag }) => tag === "li")))
    throw new ImportError(
      `${file} is a web page or a text with no table or list.`,
      "Copy the list itself, and paste it.",
    );
  reportUnread(listLines(prose), problems);
  const records = (isListOfPeople(name) ? attachWorkplaces(items) : items).map((item) =>
    readListItem(item, name),
  );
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
