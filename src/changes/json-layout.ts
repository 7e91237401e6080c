import type { Node } from "jsonc-parser";
import { isEntry } from "./values";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const COMMENTS_TO_LINE_END = /^(?:[ \t]*(?:\/\*(?:(?!\*\/)[^])*\*\/|\/\/.*))+(?=[ \t]*\n)/;
export const INDENT = "  ";

const listFilled = (fields: object): [string, unknown][] =>
  Object.entries(fields).filter(([, value]) => value !== undefined);

const formatProperty = ([key, value]: [string, unknown]): string =>
  `${JSON.stringify(key)}: ${formatInline(value)}`;

export function formatInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatInline).join(", ")}]`;
  if (!isEntry(value)) return JSON.stringify(value) ?? "null";
  return listFilled(value).length > 0 ? `{ ${listFilled(value).map(formatProperty).join(", ")} }` : "{}";
}

/** An object with a line for each field. */
export function formatBlock(value: unknown, indent: string): string {
  if (!isEntry(value) || listFilled(value).length === 0) return formatInline(value);
  return `{\n${listFilled(value)
    .map((field) => indent + INDENT + formatProperty(field))
    .join(",\n")}\n${indent}}`;
}

/** A child of a list or an object: its new text, and its old index unless it is new. */
export interface Child {
  text: string;
  origin?: number;
}

/** What stands round each child: `lead` before it, and `trail` after it on its own line. */
function readGaps(
  text: string,
  node: Node,
): { gaps: { lead: string; trail: string }[]; tail: string; hasLastComma: boolean } {
  const gaps: { lead: string; trail: string }[] = [];
  let position = node.offset + 1;
  let hasLastComma = false;
  function leadUpTo(end: number): string {
    const typed = text.slice(position, end);
    const gap = typed.replace(new RegExp(`${COMMENT.source}|,`, "g"), (found) =>
      found === "," ? "" : found,
    );
    const last = gaps.at(-1);
    hasLastComma = gap !== typed;
    if (last) last.trail = COMMENTS_TO_LINE_END.exec(gap)?.[0] ?? "";
    return gap.slice(last?.trail.length);
  }
  for (const child of node.children ?? []) {
    gaps.push({ lead: leadUpTo(child.offset), trail: "" });
    position = child.offset + child.length;
  }
  const tail = leadUpTo(node.offset + node.length - 1);
  return { gaps, tail, hasLastComma };
}

/** Rewrites a list or an object with other children. Each keeps its comments; those above a dropped one pass on. */
export function replaceChildren(
  text: string,
  node: Node,
  children: readonly Child[],
  spacing?: string,
): string {
  const { gaps, tail: typedTail, hasLastComma } = readGaps(text, node);
  const kept = new Set(children.map(({ origin }) => origin));
  const lineStart = gaps
    .findLast(({ lead }) => lead.includes("\n"))
    ?.lead.replace(/^[^]*(?=\n)/, "")
    .replace(/\S.*/, "");
  const space = lineStart ?? spacing ?? " ";
  let passed = "";
  const after = (lead: string): string => (passed.trim() === "" ? lead : passed + lead.trimStart());
  gaps.forEach((gap, index) => {
    gap.lead = after(gap.lead);
    passed = kept.has(index) ? "" : gap.lead;
  });
  let tail =
    passed.trim() === ""
      ? typedTail
      : passed.trimEnd() + (typedTail.includes("\n") ? typedTail : `\n${typedTail}`);
  const lastOld = children.findLastIndex(({ origin }) => origin !== undefined);
  const opening = lineStart ?? spacing ?? (node.type === "array" ? "" : " ");

  const parts: string[] = [];
  let isInComment = false;
  function add(part: string): void {
    parts.push(isInComment && !/^[ \t]*\n/.test(part) ? `\n${part}` : part);
    isInComment = false;
  }
  children.forEach(({ text: body, origin }, at) => {
    const gap = origin === undefined ? undefined : gaps[origin];
    // A closing comment, such as "more to come", stays above what is added at the end.
    if (at === lastOld + 1 && tail.trim() !== "") {
      add(tail.trimEnd());
      [tail, isInComment] = [tail.slice(tail.trimEnd().length), true];
    }
    const keepsLead = gap && (gap.lead.trim() !== "" || (origin === 0) === (at === 0));
    const comma = at < children.length - 1 || hasLastComma ? "," : "";
    add((keepsLead ? gap.lead : at === 0 ? opening : space) + body + comma + (gap?.trail ?? ""));
    isInComment = Boolean(gap?.trail);
  });
  if (children.length > 0 && spacing && children.length > lastOld + 1 && !tail.includes("\n")) tail = "\n";
  add(children.length === 0 && tail.trim() === "" ? "" : tail);
  return node.type === "array" ? `[${parts.join("")}]` : `{${parts.join("")}}`;
}

const STRING_OR_COMMENT = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|${COMMENT.source}`, "g");

const listComments = (text: string): string[] =>
  (text.match(STRING_OR_COMMENT) ?? [])
    .filter((token) => token.startsWith("/"))
    .map((comment) => comment.trimEnd());

/** The comments that went with a removed entry or a replaced value. */
export function listLostComments(before: string, after: string): string[] {
  const remaining = new Set(listComments(after.replaceAll("\r\n", "\n")));
  return listComments(before).filter((comment) => !remaining.has(comment));
}
