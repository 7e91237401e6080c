import { createElement, type ReactElement, type ReactNode } from "react";
import type { RichElement, RichNode } from "../../lib/text/rich-text";
import { SiteLink } from "./site-link";
import { Formula } from "./typeset";

interface Props {
  /** A Markdown field of a query. GraphQL has no recursive selections, so it arrives as plain JSON. */
  nodes: readonly object[];
  className?: string;
  lang?: string;
  /** Draws the elements that only a Markdown page has. It is passed in, so that no other page loads its code. */
  renderElement?: (element: RichElement, children: ReactNode[]) => ReactElement | undefined;
}

export function RichText({ nodes, className = "", lang, renderElement }: Props): ReactElement {
  function render(node: RichNode): ReactNode {
    if (typeof node === "string") return node;
    if (node.mathml) return <Formula mathml={node.mathml} />;
    const { tag, href, id, start } = node;
    const children = (node.children ?? []).map(render);
    return (
      renderElement?.(node, children) ??
      (href
        ? createElement(SiteLink, { to: href, className: "link" }, ...children)
        : // A list item's direction is its list's, or the markers of a mixed list would stand on both sides.
          createElement(
            tag,
            { id, start, dir: /^(p|[uo]l|h\d)$/.test(tag) ? "auto" : undefined },
            ...children,
          ))
    );
  }
  return createElement(
    "div",
    { className: `rich-text ${className}`, lang },
    ...(nodes as RichNode[]).map(render),
  );
}
