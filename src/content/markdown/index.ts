import type { RichNode } from "../../lib/text/rich-text";
import { hasMoreMarksThan, MARKDOWN_LIMITS, MarkdownLimitError, refuseTooManyMarks } from "./limits";
import { buildTree } from "./tree";
import type { Reference } from "./types";

export { findHeadings as headingsIn } from "./anchors";
export { decodeLink } from "./elements";
export { type ParsedPage, parsePage } from "./page";
export type { Notice, Reference } from "./types";

function parse(
  source: string,
  maths?: boolean,
): { nodes: RichNode[]; references: Reference[]; refusal?: MarkdownLimitError } {
  try {
    refuseTooManyMarks(source);
    return buildTree(source, "text", maths);
  } catch (refusal) {
    if (!(refusal instanceof MarkdownLimitError)) throw refusal;
    return { nodes: [{ tag: "p", children: [source] }], references: [], refusal };
  }
}

/** Parses the Markdown of a JSON field, such as a biography. A text that is over a limit is returned as plain text. */
export const parseText = (source: string, maths?: boolean): RichNode[] => parse(source, maths).nodes;

/** Most texts hold no link, and parsing thousands of them would be most of check's time. */
export function findReferences(source: string): Reference[] {
  return /\]\(|\]:|<\w+:|:\/\/|@|www\./i.test(source) ? parse(source).references : [];
}

/** Returns the limit that a text is over, if any. To save time, it parses only texts that could be over one. */
export function findExceededLimit(source: string): MarkdownLimitError | undefined {
  const mayNest = hasMoreMarksThan(MARKDOWN_LIMITS.depth / 2 - 2, source, /[*_~>]|(?:[+-]|\d[.)])\s/g);
  return mayNest || source.length > MARKDOWN_LIMITS.marks ? parse(source).refusal : undefined;
}
