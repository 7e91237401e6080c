import { listElements, toPlainLine, type RichElement, type RichNode } from "../../lib/text/rich-text";
import { createIdMaker, isHeading, outlineHeadings } from "./anchors";
import { shapeBlocks } from "./blocks";
import { type FrontMatter, readFrontMatter } from "./front-matter";
import { tidyHtml } from "./html";
import { MarkdownLimitError, refuseTooManyMarks } from "./limits";
import { getParser } from "./parser";
import { prepare } from "./prepare";
import { buildTree } from "./tree";
import type { Notice, Reference } from "./types";

/**
 * Numbers the footnotes in the order in which the page refers to them, links them both ways, and returns the list
 * for the page's end. One that nothing refers to comes last.
 */
function buildFootnoteList(
  body: readonly RichNode[],
  texts: ReadonlyMap<string, RichNode[]>,
  makeId: (wanted: string) => string,
): RichElement[] {
  const notes = new Map<string, { number: number; item: RichElement }>();
  function getNote(label: string): { number: number; item: RichElement } {
    const number = notes.size + 1;
    const note = notes.get(label) ?? {
      number,
      item: { tag: "li", id: makeId(`note-${number}`), children: [...(texts.get(label) ?? [])] },
    };
    notes.set(label, note);
    return note;
  }

  const links = listElements([...body, ...[...texts.values()].flat()]).filter(
    ({ tag }) => tag === "footnote-link",
  );
  for (const link of links) {
    const isFirst = !notes.has(link.label ?? "");
    const { number, item } = getNote(link.label ?? "");
    Object.assign(link, { label: String(number), href: `#${item.id}` });
    if (!isFirst) continue;
    link.id = makeId(`note-${number}-link`);
    const last = item.children?.at(-1);
    const end = typeof last === "object" && last.tag === "p" ? last : item;
    end.children?.push({ tag: "back-link", href: `#${link.id}`, label: String(number) });
  }
  for (const label of texts.keys()) getNote(label);
  return notes.size ? [{ tag: "footnotes", children: [...notes.values()].map(({ item }) => item) }] : [];
}

export interface ParsedPage {
  title: string | undefined;
  /** Absent if the page is over a limit. */
  front?: FrontMatter;
  /** The page's content. Relative links are not resolved yet. */
  body: RichNode[];
  anchors: string[];
  references: Reference[];
  notices: Notice[];
  /** The limit that the page is over, if any. The body is then empty. */
  refusal?: MarkdownLimitError;
}

/** Takes the title from the front matter, or else from the first heading, which is then removed from the body. */
function takeTitle(nodes: RichNode[], given: string | undefined): { title?: string; body: RichNode[] } {
  const heading = nodes.find(isHeading);
  const text = toPlainLine(heading?.children);
  const title = given ?? (text || undefined);
  const isTitle = !given || (heading === nodes[0] && text.toLowerCase() === given.toLowerCase());
  return { title, body: nodes.filter((node) => !isTitle || node !== heading) };
}

/** A title stays text, as in "The <select> element". Only line breaks, raised letters and anchors are HTML there. */
function escapeTitle(source: string, start: number): string {
  const escapeLine = (line: string): string =>
    line.replace(
      /(`[^`]*`|\\.|<a +(?:name|id)=[^<>]*> *<\/a>)|<(?=\/?[a-z][a-z\d-]*[\s/>])(?!\/?(?:br|su[bp])\b)/gi,
      (_, kept?: string) => kept ?? "&lt;",
    );
  return source.slice(0, start) + source.slice(start).replace(/^\s*#{1,6} .*/, escapeLine);
}

/** A page, a news post or, without `hasTitle`, a section of the home page. */
export function parsePage(source: string, { hasTitle = true, maths = false } = {}): ParsedPage {
  let fileLine = (line: number): number => line;
  try {
    refuseTooManyMarks(source);
    const front = readFrontMatter(source);
    const prepared = prepare(
      hasTitle && !front.title ? escapeTitle(source, front.length) : source,
      front.length,
    );
    fileLine = (line) => prepared.lines[line] ?? line;
    const inFile = <T extends { line: number }>(found: T): T => ({ ...found, line: fileLine(found.line) });

    const tree = buildTree(prepared.text, "page", maths);
    const given = front.title && getParser("page").utils.unescapeAll(front.title.replaceAll("\\", "\\\\"));
    const nodes = shapeBlocks(tidyHtml(tree.nodes));
    const { title, body } = hasTitle ? takeTitle(nodes, given) : { title: undefined, body: nodes };
    const makeId = createIdMaker();
    outlineHeadings(body, makeId);
    body.push(...buildFootnoteList(body, tree.footnotes, makeId));

    const cover: Reference[] =
      front.image && hasTitle ? [{ type: "image", target: front.image, line: 0, isTolerated: true }] : [];
    const draft: Notice[] = front.draft ? [{ type: "draft", text: front.draft, line: 0 }] : [];
    return {
      title,
      front,
      body,
      anchors: listElements(body).flatMap(({ id }) => id ?? []),
      references: [...cover, ...tree.references.map(inFile)],
      notices: [...draft, ...prepared.notices, ...tree.notices.map(inFile)],
    };
  } catch (error) {
    if (!(error instanceof MarkdownLimitError)) throw error;
    const refusal = new MarkdownLimitError(error.message, error.fix, fileLine(error.line));
    return { title: undefined, body: [], anchors: [], references: [], notices: [], refusal };
  }
}
