import { plainLine, type RichElement, type RichNode } from "../../lib/text/rich-text";
import { excerpt } from "../../lib/text/excerpts";
import { headingsIn } from "../markdown";

const SUMMARY_LENGTH = 160;
/** A page gets a list of contents with this many headings, or with half as many and this many letters. */
const LONG_PAGE = { headings: 6, letters: 2500 };
/** Past this many, the list holds the main headings only. */
const MOST_HEADINGS = 20;

/** A page's body with each link leading where `check` found that it does. */
export function resolveLinks(nodes: readonly RichNode[], links: ReadonlyMap<string, string>): RichNode[] {
  return nodes.flatMap((node): RichNode[] => {
    if (typeof node === "string" || (!node.children && !node.href)) return [node];
    const children = node.children && resolveLinks(node.children, links);
    const href = node.href && (links.get(node.href) ?? node.href);
    return href === "" ? (children ?? []) : [{ ...node, href, children }];
  });
}

/** The opening words, from paragraphs where it has any: headings and tables make poor sentences. */
export function extractSummary(body: readonly RichNode[]): string {
  const isProse = (node: RichNode): boolean =>
    typeof node !== "string" &&
    node.tag === "p" &&
    (node.children?.[0] as RichElement | undefined)?.tag !== "button";
  const text = plainLine(body.filter(isProse).slice(0, 10)) || plainLine(body.slice(0, 10));
  const cut = excerpt(text, SUMMARY_LENGTH);
  // Whole sentences read better, where they fill enough of the room. "Dr. Example" ends none.
  const sentences = /^.{60,}(?:[\p{Ll}\d]{4}\.|[!?।。])(?= [^\p{Ll}]|(?<=。))/u.exec(cut)?.[0];
  return cut === text ? text : (sentences ?? cut);
}

export function buildTableOfContents(
  body: readonly RichNode[],
): { id?: string; text: string; isNested: boolean }[] {
  const all = headingsIn(body).filter(({ tag, children }) => tag <= "h3" && plainLine(children));
  const isLong =
    all.length >= LONG_PAGE.headings ||
    (all.length >= LONG_PAGE.headings / 2 && plainLine(body).length >= LONG_PAGE.letters);
  const main = all.filter(({ tag }) => tag === "h2");
  const shown = all.length > MOST_HEADINGS && main.length > 2 ? main : all;
  return isLong
    ? shown.map(({ id, tag, children }) => ({ id, text: plainLine(children), isNested: tag === "h3" }))
    : [];
}
