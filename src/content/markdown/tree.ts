import type { RichElement, RichNode } from "../../lib/text/rich-text";
import { isAllowedLink } from "../../lib/addresses/links";
import { parseVideoLink } from "../../lib/media/video";
import {
  completeAddress,
  decodeLink,
  isRelativeLink,
  namesAnotherSite,
  createElementNode,
  isVideoImage,
  createLeafNode,
  getTarget,
} from "./elements";
import { MARKDOWN_LIMITS, tooDeep } from "./limits";
import {
  ENDED_BY,
  type HtmlTag,
  isBlockTag,
  isDroppedTag,
  isVoidTag,
  readAttributes,
  translateTag,
} from "./html";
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
  /** Its closing tag came inside a Markdown paragraph, so it ends with that paragraph. */
  isClosed?: boolean;
  isLink?: boolean;
}

const SPACED_TARGET = /\]\(([^()<>"{\s]{1,200} [^()<>"]{0,200}\.[a-z]{3,4})\)/i;

/** Turns markdown-it's flat list of tokens into elements. Throws a MarkdownLimitError past the depth limit. */
export function buildTree(source: string, mode: Mode, maths = false): Tree {
  const tree: Tree = { nodes: [], references: [], notices: [], footnotes: new Map() };
  const root: Open = { children: tree.nodes };
  const open: Open[] = [];
  const top = (): Open => open.at(-1) ?? root;
  const closedPlayers = ["iframe", "video"].filter((name) => new RegExp(`</${name}`, "i").test(source));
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
    // An address in the text of a link would become a link inside that link.
    const kept = element?.tag === "a" && open.some(({ isLink }) => isLink) ? undefined : element;
    if (kept) append(kept);
    open.push({ children: kept?.children ?? top().children, html, isLink: kept?.tag === "a" });
  }

  /** Ends the innermost open HTML element that `matches`, with all inside it. The search stops where `isBoundary` says. */
  function closeHtml(matches: (name: string) => boolean, isBoundary: (outer: Open) => boolean): void {
    const at = open.findLastIndex(
      (each) => (each.html !== undefined && matches(each.html)) || isBoundary(each),
    );
    const found = open[at];
    if (found?.html === undefined || !matches(found.html)) return;
    // In "text</div>" the Markdown paragraph is still open, so the <div> ends only after it.
    found.isClosed = true;
    if (open.slice(at).every(({ html }) => html)) open.length = at;
  }

  /** Bold, a link and the like end where a block begins, so that one forgotten closing tag does not reach far. */
  function closeInlineHtml(): void {
    while (top().html && (!isBlockTag(top().html ?? "") || top().isClosed)) open.pop();
  }

  const addNotice = (type: Notice["type"], text: string): void =>
    void tree.notices.push({ type, text, line });

  function createLink(typed: string | undefined): RichElement | undefined {
    const href = typed && getParser(mode).normalizeLink(completeAddress(typed.trim()));
    if (!href) return undefined;
    tree.references.push({ type: "link", target: href, line, isTolerated: true });
    return isAllowedLink(href) || isRelativeLink(href) ? { tag: "a", href, children: [] } : undefined;
  }

  function createPicture({ src = "", alt = "" }: HtmlTag["attributes"]): RichNode {
    if (namesAnotherSite(src) || !src) {
      addNotice("remote-picture", src.startsWith("data:") ? "data:…" : src);
      return alt;
    }
    tree.references.push({ type: "image", target: src, line, isTolerated: true });
    return { tag: "img", src: decodeLink(src), alt };
  }

  /** A frame or a video is loaded only on a tap. One that cannot be shown in the page becomes a link. */
  function addPlayer({ name, attributes: { src = "", title } }: HtmlTag): void {
    const link = createLink(src.replace(/^\/\//, "https://"));
    if (!link?.href) return;
    const isFrame = name === "iframe" && link.href.startsWith("https://");
    const tag = parseVideoLink(link.href) ? "video" : isFrame ? "embed" : undefined;
    append(tag ? { tag, href: link.href, label: title || undefined } : { ...link, children: [title || src] });
  }

  function addHtml({ content, meta }: Token): void {
    const html = meta as HtmlTag;
    const { name, closes, attributes } = html;
    const isStruck =
      /line-through/i.test(attributes.style ?? "") &&
      translateTag(name) === "" &&
      !isBlockTag(name) &&
      !isVoidTag(name);
    const tag = isStruck ? "s" : translateTag(name);
    if (isDroppedTag(name)) return closes ? undefined : addNotice("html", `<${name}>`);
    if (tag === undefined) return append(content);
    if (closes)
      return closeHtml(
        (each) => each === name,
        (outer) => outer.html === "table" || (!outer.html && !isBlockTag(name)),
      );
    if (Object.keys(attributes).some((key) => /^(style$|on)/.test(key))) addNotice("attributes", content);

    if (isBlockTag(name)) {
      closeInlineHtml();
      if (top().html === "p") open.pop();
      for (const ended of ENDED_BY[name] ?? [])
        closeHtml(
          (each) => each === ended,
          ({ html: outer }) => !outer || /^(table|ul|ol|dl)$/.test(outer),
        );
    }
    const isInVideo = top().html === "video";
    if (
      tag === "embed" ||
      tag === "video" ||
      (name === "source" && isInVideo && top().children.length === 0)
    ) {
      // What stands inside these tags is for browsers that lack them, so it is collected and thrown away.
      const inside = isInVideo ? open.pop() : undefined;
      addPlayer(html);
      const children = attributes.src ? [content] : [];
      // Without a closing tag, that would be the rest of the page.
      const isEverClosed = closedPlayers.includes(name);
      if ((isEverClosed && !content.endsWith("/>")) || inside)
        open.push({ children, html: inside?.html ?? name });
    } else if (tag === "img") append(createPicture(attributes));
    else if (isVoidTag(name)) append(tag && { tag });
    // HTML that is never closed must not make a page too deep, so past this depth its tags are passed over.
    else if (open.length < MARKDOWN_LIMITS.depth / 2) {
      const element =
        tag === "a"
          ? createLink(attributes.href)
          : tag
            ? { tag, children: [], ...readAttributes(tag, html) }
            : undefined;
      enter(element, name);
      const id = attributes.id ?? (tag === "a" ? attributes.name : undefined);
      if (id && !/^(t(able|head|body|r)|[uod]l|details)$/.test(tag))
        append({ tag: "span", id: id.replace(/\s+/g, "-") });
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
    if (token.block && token.nesting === 1) closeInlineHtml();
    if (token.type === "inline") token.children?.forEach(add);
    else if (token.type === "html_tag") addHtml(token);
    else if (token.type === "attributes") addAttributes(token);
    else if (token.type === "footnote_ref") append({ tag: "footnote-link", label });
    else if (token.type === "footnote_reference_open") {
      const children = tree.footnotes.get(label) ?? [];
      tree.footnotes.set(label, children);
      open.push({ children });
    } else if (token.nesting === 1) enter(createElementNode(token, mode));
    else if (token.nesting === 0) append(createLeafNode(token, mode));
    else {
      while (open.pop()?.html);
      while (top().isClosed) open.pop();
    }
  }

  getParser(mode).parse(source, { maths }).forEach(add);
  return tree;
}
