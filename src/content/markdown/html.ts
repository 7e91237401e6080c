// The HTML that a page may hold. Tags are turned into our own tree from these lists, and of their attributes only the
// few that are read here survive. So no script, event handler or style can reach a visitor.
import MarkdownIt from "markdown-it";
import type { RichElement, RichNode, RichTag } from "../../lib/text/rich-text";

export interface HtmlTag {
  name: string;
  closes: boolean;
  attributes: Record<string, string>;
}

const toTable = (tags: Partial<Record<RichTag | "", string>>): Map<string, RichTag | ""> =>
  new Map(
    Object.entries(tags).flatMap(([ours, theirs]) =>
      theirs.split(" ").map((name) => [name, ours as RichTag | ""]),
    ),
  );

/** Our element for each tag that stands within a line. A tag under "" is dropped, and what it holds is kept. */
const INLINE_TAGS = toTable({
  a: "a",
  strong: "b strong mark",
  em: "i em u ins cite dfn var",
  s: "s del strike",
  code: "code tt kbd samp",
  sup: "sup",
  sub: "sub",
  br: "br",
  img: "img",
  "": "span font small big abbr time label picture source bdi q nobr wbr button",
});

/** Our element for each tag that makes a block. A box such as <div> becomes a paragraph, which `tidyHtml` then splits. */
const BLOCK_TAGS = toTable({
  p: "p div center section article main header footer aside nav address fieldset",
  h2: "h1 h2",
  ...Object.fromEntries(
    "h3 h4 h5 h6 ul ol li dl dt dd blockquote hr pre figure figcaption details summary"
      .split(" ")
      .map((name) => [name, name]),
  ),
  ...Object.fromEntries("table caption thead tr th td".split(" ").map((name) => [name, name])),
  tbody: "tbody tfoot",
  embed: "iframe",
  video: "video",
  "": "html body colgroup col",
});

/** These are left out with all that they hold, and the checker names them. */
export const DROPPED_TAGS =
  "script style svg form object noscript canvas select textarea audio map template head".split(" ");
const DROPPED_EMPTY_TAGS = "input embed link meta base area".split(" ");

const VOID_TAGS = new Set(["br", "hr", "img", "source", "wbr", "col"]);

/** Opening the first tag ends any of the others that is still open, since HTML lets their closing tags be left out. */
export const ENDED_BY: Partial<Record<string, string[]>> = {
  li: ["li"],
  dt: ["dt", "dd"],
  dd: ["dt", "dd"],
  td: ["td", "th"],
  th: ["td", "th"],
  tr: ["td", "th", "tr"],
  tbody: ["td", "th", "tr", "thead", "tbody"],
  tfoot: ["td", "th", "tr", "tbody"],
};

export const BLOCK_TAG_NAMES = [...BLOCK_TAGS.keys()];

export const isBlockTag = (name: string): boolean => BLOCK_TAGS.has(name);
export const isVoidTag = (name: string): boolean => VOID_TAGS.has(name);
export const isDroppedTag = (name: string): boolean =>
  DROPPED_TAGS.includes(name) || DROPPED_EMPTY_TAGS.includes(name);

/** Undefined for what only looks like a tag, such as "<your name>", which stays text. */
export const translateTag = (name: string): RichTag | "" | undefined =>
  INLINE_TAGS.get(name) ?? BLOCK_TAGS.get(name);

// An HTML parser would add 60 kB to the editor's first load, and the Markdown parser has already found the tag.
const ATTRIBUTE = /\s([^\s"'<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g;
const { unescapeAll } = new MarkdownIt("zero").utils;

export function parseTag(typed: string): HtmlTag {
  const [, slash, name = ""] = /^<(\/?)([\w-]+)/.exec(typed) ?? [];
  const found = [...typed.matchAll(ATTRIBUTE)].map(([, key = "", double, single, bare]) => {
    // Backslashes are doubled, since Markdown would take them as escapes.
    const value = unescapeAll((double ?? single ?? bare ?? "").replaceAll("\\", "\\\\"));
    return [key.toLowerCase(), value] as const;
  });
  // Of an attribute that is given twice, the first counts.
  return { name: name.toLowerCase(), closes: slash === "/", attributes: Object.fromEntries(found.reverse()) };
}

const MOST_SPAN = 100;

/** The few attributes that an element keeps, apart from its link or picture. */
export function readAttributes(tag: RichTag, { attributes }: HtmlTag): Partial<RichElement> {
  const readNumber = (name: string, least: number, most: number): number | undefined => {
    const number = parseInt(attributes[name] ?? "");
    return number >= least ? Math.min(number, most) : undefined;
  };
  if (tag === "ol") return { start: readNumber("start", 0, 1e6) };
  if (tag !== "td" && tag !== "th") return {};
  const align = (["left", "center", "right"] as const).find(
    (each) => each === attributes.align?.toLowerCase(),
  );
  return {
    align,
    colSpan: readNumber("colspan", 2, MOST_SPAN),
    rowSpan: readNumber("rowspan", 2, MOST_SPAN),
  };
}

const BLOCKS = new Set<string>([...BLOCK_TAGS.values(), "h1"]);

/** What each of these may hold. Anything else in it is wrapped in the first. */
const PARTS: Partial<Record<RichTag, RichTag[]>> = {
  table: ["tbody", "thead", "caption"],
  thead: ["tr"],
  tbody: ["tr"],
  tr: ["td", "th"],
  ul: ["li"],
  ol: ["li"],
  dl: ["dd", "dt"],
};

/** The only elements in which each of these is valid. Elsewhere it becomes a plain box. */
const PARENTS = new Map<RichTag, string[]>([
  ["figcaption", ["figure"]],
  ["summary", ["details"]],
]);
for (const [parent, parts] of Object.entries(PARTS))
  for (const part of parts) PARENTS.set(part, [...(PARENTS.get(part) ?? []), parent]);

const isBlock = (node: RichNode): node is RichElement => typeof node !== "string" && BLOCKS.has(node.tag);
const isBlank = (node: RichNode): boolean => typeof node === "string" && node.trim() === "";
const isVisible = (node: RichNode): boolean =>
  typeof node === "string" ? !isBlank(node) : (node.children?.some(isVisible) ?? node.tag !== "span");

/** Wraps each run of nodes that `belongs` refuses in an element, and drops the runs that are only white space. */
function wrapRuns(
  nodes: readonly RichNode[],
  belongs: (node: RichNode) => boolean,
  tag: RichTag,
): RichNode[] {
  const wrapped: RichNode[] = [];
  let run: RichNode[] | undefined;
  for (const node of nodes) {
    if (belongs(node)) {
      wrapped.push(node);
      run = undefined;
    } else if (run) run.push(node);
    else if (!isBlank(node)) wrapped.push({ tag, children: (run = [node]) });
  }
  return wrapped;
}

/** A header row that is typed without <thead> is recognised by its cells. */
function findTableHead(table: RichElement): void {
  const [body] = (table.children as RichElement[]).filter(({ tag }) => tag !== "caption");
  const [row] = (body?.children ?? []) as RichElement[];
  const isHeader = (row?.children as RichElement[] | undefined)?.every(
    ({ tag, rowSpan }) => tag === "th" && !rowSpan,
  );
  if (body?.tag === "tbody" && isHeader)
    table.children?.splice(table.children.indexOf(body), 0, {
      tag: "thead",
      children: body.children?.splice(0, 1),
    });
}

/**
 * Makes any nesting of tags valid, as a browser would, since React renders exactly what it is given. A paragraph that
 * holds blocks is split around them, a row outside <tbody> gets one, and an item outside a list becomes a paragraph.
 */
export function tidyHtml(nodes: readonly RichNode[], parent?: RichTag): RichNode[] {
  const parts = parent && PARTS[parent];
  const children = parts
    ? wrapRuns(nodes, (node) => typeof node !== "string" && parts.includes(node.tag), parts[0] as RichTag)
    : nodes;
  const tidied = children.flatMap((node): RichNode[] => {
    if (typeof node === "string" || !node.children) return [node];
    const isMisplaced = PARENTS.has(node.tag) && !PARENTS.get(node.tag)?.includes(parent ?? "");
    const element: RichElement = isMisplaced ? { tag: "p" } : node;
    element.children = tidyHtml(node.children, element.tag);
    if (element.tag === "table") findTableHead(element);
    // A link that held only an icon, or a box that a link cannot hold, shows its address so that it is not lost.
    if (element.tag === "a" && !element.href?.startsWith("#") && !element.children.some(isVisible))
      element.children.push((element.href ?? "").replace(/^(https?:\/\/|mailto:)/, ""));
    const holdsOnlyText = element.tag === "p" || /^h\d$/.test(element.tag) || !BLOCKS.has(element.tag);
    if (!holdsOnlyText || !element.children.some(isBlock)) return [element];
    // A heading or a link around blocks keeps only their text, and a paragraph is split around them.
    const flatten = (child: RichNode): RichNode[] =>
      isBlock(child) ? (child.children ?? []).flatMap(flatten) : [child];
    return element.tag === "p"
      ? wrapRuns(element.children, isBlock, "p")
      : [{ ...element, children: element.children.flatMap(flatten) }];
  });
  return parent && !["blockquote", "details", "figure"].includes(parent)
    ? tidied
    : wrapRuns(tidied, isBlock, "p");
}
