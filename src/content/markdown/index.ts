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

/** A biography, an abstract, an announcement or a text of the home page. Past a limit it stays as it was typed. */
export const parseText = (source: string, maths?: boolean): RichNode[] => parse(source, maths).nodes;

/** Most texts hold no link, and parsing thousands of them would be most of check's time. */
export function findReferences(source: string): Reference[] {
  return /\]\(|\]:|<\w+:|:\/\/|@|www\./i.test(source) ? parse(source).references : [];
}

/** Why a text is refused, if it is. Only one that is very long, or has enough marks to nest too deep, is parsed. */
export function limitPassed(source: string): MarkdownLimitError | undefined {
  const mayNest = hasMoreMarksThan(MARKDOWN_LIMITS.depth / 2 - 2, source, /[*_~>]|(?:[+-]|\d[.)])\s/g);
  return mayNest || source.length > MARKDOWN_LIMITS.marks ? parse(source).refusal : undefined;
}
