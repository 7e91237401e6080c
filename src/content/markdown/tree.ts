import type { RichElement, RichNode, RichTag } from "../../lib/text/rich-text";
import { createElementNode, isVideoImage, createLeafNode, getTarget } from "./elements";
import { MARKDOWN_LIMITS, tooDeep } from "./limits";
import type { HtmlTag } from "./page-rules";
import { getParser } from "./parser";
import type { Mode, Notice, Reference, Token } from "./types";

export interface Tree {
  nodes: RichNode[];
  references: Reference[];
  notices: Notice[];
  /** What each footnote says, by its label. */
  footnotes: Map<string, RichNode[]>;
}

/** An element whose closing token has not been reached yet. */
interface Open {
  children: RichNode[];
  /** The name of the HTML tag that opened it, if any. The editor may have forgotten the closing tag. */
  html?: string;
}

const SPACED_TARGET = /\]\(([^()<>"{\s]{1,200} [^()<>"]{0,200}\.[a-z]{3,4})\)/i;

/** Turns markdown-it's flat list of tokens into elements. Throws a MarkdownLimitError past the depth limit. */
export function buildTree(source: string, mode: Mode, maths = false): Tree {
  const tree: Tree = { nodes: [], references: [], notices: [], footnotes: new Map() };
  const root: Open = { children: tree.nodes };
  const open: Open[] = [];
  const top = (): Open => open.at(-1) ?? root;
  let line = 0;

  function append(node: RichNode): void {
    const { children } = top();
    const last = children.at(-1);
    if (typeof node === "string" && typeof last === "string") children[children.length - 1] = last + node;
    else if (node !== "") children.push(node);
  }

  /** Opens an element. If the token has no element, its children are added to the parent instead. */
  function enter(element: RichElement | undefined, html?: string): void {
    if (open.length >= MARKDOWN_LIMITS.depth) throw tooDeep(line);
    if (element) append(element);
    open.push({ children: element?.children ?? top().children, html });
  }

  function addHtml({ type, content, meta }: Token): void {
    const { name, closes, attributes } = meta as HtmlTag;
    if (type === "html_tag" && !["br", "sup", "sub"].includes(name)) {
      if (!closes) tree.notices.push({ type: "html", text: content, line });
      return append(content);
    }
    if (attributes && !attributes.startsWith("markdown"))
      tree.notices.push({ type: "attributes", text: content, line });
    if (name === "br") append({ tag: "br" });
    else if (!closes) {
      const isStray = name === "summary" && (top().html !== "details" || top().children.length > 0);
      enter(isStray ? undefined : { tag: name as RichTag, children: [] }, name);
    } else {
      if (name === "details" && top().html === "summary") open.pop();
      if (top().html === name) open.pop();
    }
  }

  function addAttributes({ content }: Token): void {
    const last = top().children.at(-1);
    if (typeof last === "object" && last.tag === "a" && /\.(btn|button)\b/.test(content)) last.tag = "button";
    const id = /[{: ]#([^\s}]+)/.exec(content)?.[1];
    if (id) append({ tag: "span", id });
  }

  function noteReferences(token: Token): void {
    const target = getTarget(token, mode);
    const isLink = token.tag === "a" || isVideoImage(token, mode);
    if (target !== undefined) tree.references.push({ type: isLink ? "link" : "image", target, line });
    const spaced = token.type === "text" ? SPACED_TARGET.exec(token.content)?.[1] : undefined;
    if (spaced) tree.references.push({ type: "spaced", target: spaced, line });
  }

  function add(token: Token): void {
    line = token.map?.[0] ?? line;
    noteReferences(token);
    const label = (token.meta as { label?: string } | null)?.label ?? "";
    if (token.type === "inline") token.children?.forEach(add);
    else if (token.type === "html_tag" || token.type === "html_line") addHtml(token);
    else if (token.type === "attributes") addAttributes(token);
    else if (token.type === "footnote_ref") append({ tag: "footnote-link", label });
    else if (token.type === "footnote_reference_open") {
      const children = tree.footnotes.get(label) ?? [];
      tree.footnotes.set(label, children);
      open.push({ children });
    } else if (token.nesting === 1) enter(createElementNode(token, mode));
    else if (token.nesting === 0) append(createLeafNode(token, mode));
    else while (open.pop()?.html);
  }

  getParser(mode).parse(source, { maths }).forEach(add);
  return tree;
}
