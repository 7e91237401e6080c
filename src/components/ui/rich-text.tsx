import { createElement, type ReactElement, type ReactNode } from "react";
import type { RichElement, RichNode } from "../../lib/rich-text";
import { SiteLink } from "./site-link";

interface Props {
  /** A Markdown field of a query. GraphQL has no recursive selections, so it arrives as plain JSON. */
  nodes: readonly object[];
  className?: string;
  /** Passed in, so that pages without images do not load the code for them. */
  renderImage?: (image: RichElement) => ReactNode;
}

const holdsImage = (node: RichNode): boolean =>
  typeof node !== "string" && (node.tag === "img" || (node.children ?? []).some(holdsImage));

export function RichText({ nodes, className = "", renderImage }: Props): ReactElement {
  function render(node: RichNode): ReactNode {
    if (typeof node === "string") return node;
    const { tag, href, id, start, align } = node;
    const children = (node.children ?? []).map(render);
    if (tag === "img") return renderImage?.(node);
    if (tag === "a" && href) return createElement(SiteLink, { to: href, className: "link" }, ...children);
    if (tag === "table") {
      // A wide table scrolls by itself, which a keyboard can do only where it can have the focus.
      return createElement(
        "div",
        { className: "card overflow-x-auto", tabIndex: 0 },
        createElement(tag, {}, ...children),
      );
    }
    // A picture's wrapper is a <div>, which a <p> cannot hold.
    const element = tag === "p" && holdsImage(node) ? "div" : tag;
    return createElement(element, { id, start, style: align && { textAlign: align } }, ...children);
  }
  return createElement("div", { className: `rich-text ${className}` }, ...(nodes as RichNode[]).map(render));
}
