import MarkdownIt from "markdown-it";
import { isAllowedLink } from "../lib/links";
import { plainText, type RichElement, type RichNode, type RichTag } from "../lib/rich-text";

type Token = ReturnType<MarkdownIt["parse"]>[number];

/** A link or an image as the editor wrote it, allowed or not. */
export interface Reference {
  /** "spaced" was meant as one of them, but Markdown ends a target at a space and shows it all as text. */
  type: "link" | "image" | "spaced";
  target: string;
  /** The first line of its paragraph, from 0. */
  line: number;
}

type Mode = "text" | "page";

const SPACED_TARGET = /\]\(([^()<>"\s]+ [^()<>"]*\.[a-z]{3,4})\)/i;

const parsers: Partial<Record<Mode, MarkdownIt>> = {};

function createParser(mode: Mode): MarkdownIt {
  const parser = new MarkdownIt({ linkify: true });
  // Forbidden links are parsed too, so that check can name them; they never get an href.
  // "<std::vector>" is no link at all.
  parser.validateLink = (link) => !/^\w+::/.test(link);
  // Guessing would make links of "B.Sc" and "notes.md".
  parser.linkify.set({ fuzzyLink: false }).add("ftp:", null).add("//", null);
  // "reference" would swallow a citation such as "[1]: Smith".
  if (mode === "text") parser.disable(["heading", "lheading", "table", "code", "reference"]);
  return parser;
}

export function decodeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function elementFor(token: Token, mode: Mode): RichElement | undefined {
  if (token.hidden) return undefined;
  const element: RichElement = { tag: token.tag as RichTag, children: [] };
  if (token.tag === "a") {
    const href = token.attrGet("href") ?? "";
    return isAllowedLink(href) || (mode === "page" && href.startsWith("#"))
      ? { ...element, href }
      : undefined;
  }
  const start = token.attrGet("start");
  if (start !== null) element.start = Number(start);
  const align = token.attrGet("style")?.replace("text-align:", "");
  if (align) element.align = align as RichElement["align"];
  return element;
}

function leafFor(token: Token, mode: Mode): RichNode {
  if (token.tag === "br" || token.tag === "hr") return { tag: token.tag };
  if (token.type === "code_inline") return { tag: "code", children: [token.content] };
  if (token.tag === "code") return { tag: "pre", children: [token.content.trimEnd()] };
  if (token.type !== "image") return token.content;
  const src = decodeLink(token.attrGet("src") ?? "");
  if (mode === "text" || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(src)) return `![${token.content}](${src})`;
  return { tag: "img", src, alt: (token.children ?? []).map(({ content }) => content).join("") };
}

function parse(source: string, mode: Mode): { nodes: RichNode[]; references: Reference[] } {
  const nodes: RichNode[] = [];
  const references: Reference[] = [];
  const open = [nodes];
  let line = 0;

  function add(token: Token): void {
    line = token.map?.[0] ?? line;
    const siblings = open.at(-1) ?? nodes;
    const target = token.attrGet("href") ?? token.attrGet("src");
    if (target !== null) references.push({ type: token.tag === "a" ? "link" : "image", target, line });
    const spaced = token.type === "text" ? SPACED_TARGET.exec(token.content)?.[1] : undefined;
    if (spaced) references.push({ type: "spaced", target: spaced, line });
    if (token.type === "inline") token.children?.forEach(add);
    else if (token.nesting === -1) open.pop();
    else if (token.nesting === 1) {
      // A token with no element of its own leaves its children to its parent.
      const element = elementFor(token, mode);
      if (element) siblings.push(element);
      open.push(element?.children ?? siblings);
    } else {
      const leaf = leafFor(token, mode);
      const last = siblings.at(-1);
      if (typeof leaf === "string" && typeof last === "string") siblings[siblings.length - 1] = last + leaf;
      else if (leaf !== "") siblings.push(leaf);
    }
  }

  (parsers[mode] ??= createParser(mode)).parse(source, {}).forEach(add);
  return { nodes, references };
}

/** A biography, an abstract, an announcement or a text of the home page. */
export const parseText = (source: string): RichNode[] => parse(source, "text").nodes;

/** Most texts hold no link, and parsing thousands of them would be most of check's time. */
export const referencesIn = (source: string, mode: Mode): Reference[] =>
  /\]\(|\]:|<\w+:|:\/\/|@/.test(source) ? parse(source, mode).references : [];

export const headingsIn = (nodes: readonly RichNode[]): RichElement[] =>
  nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return /^h\d$/.test(node.tag) ? [node] : headingsIn(node.children ?? []);
  });

const textOf = (heading: RichElement): string => plainText(heading.children ?? []).replace(/\s+/g, " ");

/** Ids that the page round the text has already. */
const TAKEN_IDS = ["main", "site-menu", "___gatsby", "gatsby-focus-wrapper", "gatsby-announcer"];

function outline(headings: readonly RichElement[]): void {
  const ids = new Set(TAKEN_IDS);
  let typedLevels: string[] = [];
  for (const heading of headings) {
    typedLevels = [...typedLevels.filter((level) => level < heading.tag), heading.tag];
    heading.tag = `h${Math.min(typedLevels.length + 1, 6)}` as RichTag;
    const words = textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, "");
    const base = words.trim().replace(/\s+/g, "-") || "section";
    heading.id = base;
    for (let copy = 2; ids.has(heading.id); copy += 1) heading.id = `${base}-${copy}`;
    ids.add(heading.id);
  }
}

/** A file in pages/. Its first heading is the title, and the others form an outline under it. */
export function parsePage(source: string): { title: string | undefined; body: RichNode[] } {
  const { nodes } = parse(source, "page");
  const title = headingsIn(nodes).find((heading) => nodes.includes(heading));
  const body = nodes.filter((node) => node !== title);
  outline(headingsIn(body));
  return { title: (title && textOf(title)) || undefined, body };
}
