import type { PhotoFacts } from "./photo-files";

export type RichTag =
  | "p"
  | "em"
  | "strong"
  | "s"
  | "code"
  | "pre"
  | "a"
  | "br"
  | "hr"
  | "ul"
  | "ol"
  | "li"
  | "blockquote"
  | "h2"
  | "h3"
  | "h4"
  | "h5"
  | "h6"
  | "table"
  | "thead"
  | "tbody"
  | "tr"
  | "th"
  | "td"
  | "img";

export interface RichElement {
  tag: RichTag;
  children?: RichNode[];
  href?: string;
  /** An image's file, as the editor named it. */
  src?: string;
  /** That file, once it is published. */
  photo?: PhotoFacts;
  alt?: string;
  /** A heading's anchor. */
  id?: string;
  /** The first number of an ordered list. */
  start?: number;
  align?: "left" | "center" | "right";
}

/** Markdown as data. React renders it, so an editor's text can never become markup. */
export type RichNode = string | RichElement;

const INLINE_TAGS: readonly RichTag[] = ["em", "strong", "s", "code", "a", "img"];

function textOf(node: RichNode): string {
  if (typeof node === "string") return node;
  const inner = (node.children ?? []).map(textOf).join("");
  if (INLINE_TAGS.includes(node.tag)) return inner;
  if (node.tag === "li") return `- ${inner.trim()}\n`;
  return node.tag === "br" ? "\n" : `${inner.trimEnd()}\n\n`;
}

export const plainText = (nodes: readonly RichNode[]): string => nodes.map(textOf).join("").trim();
