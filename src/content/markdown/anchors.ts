import {
  listElements,
  toPlainLine,
  type RichElement,
  type RichNode,
  type RichTag,
} from "../../lib/text/rich-text";

/** The ids that the page's layout uses already, which no heading may take. */
const TAKEN_IDS = ["main", "site-menu", "___gatsby", "gatsby-focus-wrapper", "gatsby-announcer"];

export const isHeading = (node: RichNode): node is RichElement =>
  typeof node !== "string" && /^h\d$/.test(node.tag);

export const findHeadings = (nodes: readonly RichNode[]): RichElement[] =>
  listElements(nodes).filter(isHeading);

/** Returns a function that makes ids unique, by adding a number to one that has been used. */
export function createIdMaker(): (wanted: string) => string {
  const ids = new Set(TAKEN_IDS);
  const copies = new Map<string, number>();
  return (wanted) => {
    let id = wanted;
    let copy = copies.get(wanted) ?? 1;
    while (ids.has(id)) id = `${wanted}-${(copy += 1)}`;
    copies.set(wanted, copy);
    ids.add(id);
    return id;
  };
}

export const makeAnchor = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, "")
    .trim()
    .replace(/\s+/g, "-") || "section";

/** Renumbers the headings from h2 down without gaps, and gives each an anchor. */
export function outlineHeadings(body: readonly RichNode[], makeId: (wanted: string) => string): void {
  let typedLevels: string[] = [];
  const headings = findHeadings(body);
  // Anchors that the editor typed are reserved first, so that no generated anchor takes one of their names.
  for (const element of listElements(body)) if (element.id) element.id = makeId(element.id);
  for (const heading of headings) {
    typedLevels = [...typedLevels.filter((level) => level < heading.tag), heading.tag];
    heading.tag = `h${Math.min(typedLevels.length + 1, 6)}` as RichTag;
    const text = makeAnchor(toPlainLine(heading.children));
    const named = heading.children?.find((child) => typeof child === "object" && child.id === text);
    if (named) heading.children = heading.children?.filter((child) => child !== named);
    heading.id = named ? text : makeId(text);
  }
}

/** Finds the anchor that a link means. GitHub, Jekyll and Hugo each treat capitals and punctuation their own way. */
export function createAnchorFinder(anchors: readonly string[]): (typed: string) => string | undefined {
  const normaliseAnchor = (anchor: string): string =>
    anchor.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const exact = new Set(anchors);
  const byLooseName = new Map([...anchors].reverse().map((anchor) => [normaliseAnchor(anchor), anchor]));
  return (typed) => (exact.has(typed) ? typed : byLooseName.get(normaliseAnchor(typed)));
}
