import type { PhotoFacts } from "../media/photo-files";

type TextTag = "p" | "em" | "strong" | "s" | "code" | "pre" | "a" | "br" | "hr" | "formula";
type ListTag = "ul" | "ol" | "li" | "dl" | "dt" | "dd" | "blockquote";
type HeadingTag = "h2" | "h3" | "h4" | "h5" | "h6";
type TableTag = "table" | "caption" | "thead" | "tbody" | "tr" | "th" | "td";
type PageTag = "img" | "figure" | "figcaption" | "sup" | "sub" | "span" | "details" | "summary";
/** Not HTML: a Markdown page draws each of these with a component. */
type WidgetTag =
  "callout" | "button" | "download" | "video" | "embed" | "footnotes" | "footnote-link" | "back-link";

export type RichTag = TextTag | ListTag | HeadingTag | TableTag | PageTag | WidgetTag;

export type CalloutKind = "note" | "tip" | "important" | "warning" | "caution";

export interface RichElement {
  tag: RichTag;
  children?: RichNode[];
  href?: string;
  /** An image's file, as the editor named it. */
  src?: string;
  /** That file, once it is published. */
  photo?: PhotoFacts;
  alt?: string;
  /** A formula as it is typeset. Only src/site/maths.ts writes it, from a closed list of elements. */
  mathml?: string;
  /** An anchor. */
  id?: string;
  /** The first number of an ordered list. */
  start?: number;
  align?: "left" | "center" | "right";
  colSpan?: number;
  rowSpan?: number;
  kind?: CalloutKind;
  /** True for a table that is too wide for a phone, where each of its rows is shown as a block. */
  stacks?: boolean;
  /** A cell's column heading, the kind and size of a download, or the title of a video or a frame. */
  label?: string;
}

/** Markdown as data. React renders it, so an editor's text can never become markup. */
export type RichNode = string | RichElement;

const INLINE_TAGS: readonly RichTag[] = [
  "em",
  "strong",
  "s",
  "code",
  "a",
  "img",
  "sup",
  "sub",
  "span",
  "button",
  "formula",
];

function extractText(node: RichNode): string {
  if (typeof node === "string") return node;
  if (node.tag === "footnote-link" || node.tag === "back-link") return "";
  const inner = (node.children ?? []).map(extractText).join("");
  if (INLINE_TAGS.includes(node.tag)) return inner;
  if (node.tag === "li") return `- ${inner.trim()}\n`;
  return node.tag === "br" ? "\n" : `${inner.trimEnd()}\n\n`;
}

export const toPlainText = (nodes: readonly RichNode[]): string => nodes.map(extractText).join("").trim();

/** The text of some nodes on one line. */
export const toPlainLine = (nodes: readonly RichNode[] = []): string =>
  toPlainText(nodes).replace(/\s+/g, " ");

/** Every element at any depth, in reading order. */
export const listElements = (nodes: readonly RichNode[] = []): RichElement[] =>
  nodes.flatMap((node) => (typeof node === "string" ? [] : [node, ...listElements(node.children)]));
