import {
  type CalloutKind,
  listElements,
  plainLine,
  type RichElement,
  type RichNode,
} from "../../lib/text/rich-text";
import { parseVideoLink } from "../../lib/media/video";
import { layOutTable } from "./tables";

const isBlank = (node: RichNode): boolean => typeof node === "string" && node.trim() === "";

/** The one element that another holds, if it holds nothing else. */
export function getOnlyChild({ children = [] }: RichElement): RichElement | undefined {
  const [first, ...others] = children.filter((child) => !isBlank(child));
  return typeof first === "object" && others.length === 0 ? first : undefined;
}

/** GitHub's "> [!NOTE]". */
function asCallout(quote: RichElement): RichElement {
  const [paragraph] = quote.children ?? [];
  const children = (typeof paragraph === "object" && paragraph.tag === "p" && paragraph.children) || [];
  const [first] = children;
  const marker = typeof first === "string" && /^\[!(note|tip|important|warning|caution)\]\s*/i.exec(first);
  if (!marker) return quote;
  children[0] = marker.input.slice(marker[0].length);
  if (children[0] === "" && (children[1] as RichElement | undefined)?.tag === "br") children.splice(0, 2);
  return { ...quote, tag: "callout", kind: marker[1]?.toLowerCase() as CalloutKind };
}

/** A link that is bold from end to end, whichever of the two marks is the outer one. */
function asButton(node: RichNode): RichElement | undefined {
  if (typeof node === "string") return undefined;
  const inner = getOnlyChild(node);
  const tags = [node.tag, inner?.tag];
  if (!tags.includes("a") || !tags.includes("strong")) return undefined;
  return { tag: "button", href: node.href ?? inner?.href, children: inner?.children };
}

/** A paragraph of bold links is a row of buttons, and one that is a video's link is that video. */
function shapeParagraph(paragraph: RichElement): RichElement {
  const parts = (paragraph.children ?? []).filter((child) => !isBlank(child));
  const buttons = parts.flatMap((part) => asButton(part) ?? []);
  if (buttons.length > 0 && buttons.length === parts.length) return { tag: "p", children: buttons };
  const link = getOnlyChild(paragraph);
  if (link?.tag !== "a" || !parseVideoLink(link.href ?? "")) return paragraph;
  if (listElements(link.children).some(({ tag }) => tag === "img")) return paragraph;
  const label = plainLine(link.children);
  return { tag: "video", href: link.href, label: /^(https?:\/\/|www\.)/i.test(label) ? undefined : label };
}

/** Gives a page's blocks their meaning, and drops the paragraphs that comments and markers have left empty. */
export function shapeBlocks(nodes: readonly RichNode[]): RichNode[] {
  return nodes.flatMap((node): RichNode[] => {
    if (typeof node === "string" || !node.children) return [node];
    if (node.tag === "p") return node.children.every(isBlank) ? [] : [shapeParagraph(node)];
    if (node.tag === "table") layOutTable(node);
    if (node.tag === "summary") {
      const unwrapped = (child: RichNode): RichNode[] =>
        typeof child === "object" && child.tag === "p" ? (child.children ?? []) : [child];
      return [{ ...node, children: node.children.flatMap(unwrapped) }];
    }
    const block = node.tag === "blockquote" ? asCallout(node) : node;
    return [{ ...block, children: shapeBlocks(block.children ?? []) }];
  });
}
