import { toPlainLine, type RichElement, type RichNode } from "../../lib/text/rich-text";
import { truncateText } from "../../lib/text/strings";
import { headingsIn } from "../markdown";

const SUMMARY_LENGTH = 160;
/** A page gets a table of contents if it has this many headings, or half as many and this many letters. */
const LONG_PAGE = { headings: 6, letters: 2500 };
/** With more headings than this, the table of contents lists only the top-level ones. */
const MOST_HEADINGS = 20;

/** Replaces each link in a page's body with the address that the checker resolved it to. */
export function resolveLinks(nodes: readonly RichNode[], links: ReadonlyMap<string, string>): RichNode[] {
  return nodes.flatMap((node): RichNode[] => {
    if (typeof node === "string" || (!node.children && !node.href)) return [node];
    const children = node.children && resolveLinks(node.children, links);
    const href = node.href && (links.get(node.href) ?? node.href);
    return href === "" ? (children ?? []) : [{ ...node, href, children }];
  });
}

/** Returns the opening words of a page. Paragraphs are preferred, since headings and tables make poor summaries. */
export function extractSummary(body: readonly RichNode[]): string {
  const isProse = (node: RichNode): boolean =>
    typeof node !== "string" &&
    node.tag === "p" &&
    (node.children?.[0] as RichElement | undefined)?.tag !== "button";
  const text = toPlainLine(body.filter(isProse).slice(0, 10)) || toPlainLine(body.slice(0, 10));
  const cut = truncateText(text, SUMMARY_LENGTH);
  // Cut at the end of a sentence if that leaves at least 60 characters. The full stop of "Dr. Example" does not
  // count.
  const sentences = /^.{60,}(?:[\p{Ll}\d]{4}\.|[!?।。])(?= [^\p{Ll}]|(?<=。))/u.exec(cut)?.[0];
  return cut === text ? text : (sentences ?? cut);
}

export function buildTableOfContents(
  body: readonly RichNode[],
): { id?: string; text: string; isNested: boolean }[] {
  const all = headingsIn(body).filter(({ tag, children }) => tag <= "h3" && toPlainLine(children));
  const isLong =
    all.length >= LONG_PAGE.headings ||
    (all.length >= LONG_PAGE.headings / 2 && toPlainLine(body).length >= LONG_PAGE.letters);
  const main = all.filter(({ tag }) => tag === "h2");
  const shown = all.length > MOST_HEADINGS && main.length > 2 ? main : all;
  return isLong
    ? shown.map(({ id, tag, children }) => ({ id, text: toPlainLine(children), isNested: tag === "h3" }))
    : [];
}
