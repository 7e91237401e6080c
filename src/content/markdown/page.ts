import { listElements, plainLine, type RichNode } from "../../lib/text/rich-text";
import { idMaker, isHeading, outline } from "./anchors";
import { shapeBlocks } from "./blocks";
import { footnoteList } from "./footnotes";
import { readFrontMatter } from "./front-matter";
import { MarkdownLimitError, refuseTooManyMarks } from "./limits";
import { getParser } from "./parser";
import { prepare } from "./prepare";
import { buildTree } from "./tree";
import type { Notice, Reference } from "./types";

export interface ParsedPage {
  title: string | undefined;
  /** Links from the page's own folder are still as they were typed. */
  body: RichNode[];
  anchors: string[];
  references: Reference[];
  notices: Notice[];
  /** Set, with an empty body, where the page is past a limit. */
  refusal?: MarkdownLimitError;
}

/** The front matter's title, or else the first heading. A heading that is the title leaves the body. */
function takeTitle(nodes: RichNode[], given: string | undefined): { title?: string; body: RichNode[] } {
  const heading = nodes.find(isHeading);
  const text = plainLine(heading?.children);
  const title = given ?? (text || undefined);
  const isTitle = !given || (heading === nodes[0] && text.toLowerCase() === given.toLowerCase());
  return { title, body: nodes.filter((node) => !isTitle || node !== heading) };
}

/** A page, a news post or, without `hasTitle`, a section of the home page. */
export function parsePage(source: string, { hasTitle = true, maths = false } = {}): ParsedPage {
  let fileLine = (line: number): number => line;
  try {
    refuseTooManyMarks(source);
    const front = readFrontMatter(source);
    const prepared = prepare(source, front.length);
    fileLine = (line) => prepared.lines[line] ?? line;
    const inFile = <T extends { line: number }>(found: T): T => ({ ...found, line: fileLine(found.line) });

    const tree = buildTree(prepared.text, "page", maths);
    const given = front.title && getParser("page").utils.unescapeAll(front.title.replaceAll("\\", "\\\\"));
    const nodes = shapeBlocks(tree.nodes);
    const { title, body } = hasTitle ? takeTitle(nodes, given) : { title: undefined, body: nodes };
    const makeId = idMaker();
    outline(body, makeId);
    body.push(...footnoteList(body, tree.footnotes, makeId));

    const draft: Notice[] = front.draft ? [{ type: "draft", text: front.draft, line: 0 }] : [];
    return {
      title,
      body,
      anchors: listElements(body).flatMap(({ id }) => id ?? []),
      references: tree.references.map(inFile),
      notices: [...draft, ...prepared.notices, ...tree.notices.map(inFile)],
    };
  } catch (error) {
    if (!(error instanceof MarkdownLimitError)) throw error;
    const refusal = new MarkdownLimitError(error.message, error.fix, fileLine(error.line));
    return { title: undefined, body: [], anchors: [], references: [], notices: [], refusal };
  }
}
