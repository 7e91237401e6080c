import type { Node } from "jsonc-parser";
import type { Field } from "../forms/fields";
import type { Entry, Value } from "./values";

const COMMENT = String.raw`\/\/[^\r\n]*|\/\*[^]*?\*\/`;
const COMMENT_OR_COMMA = new RegExp(`${COMMENT}|,`, "g");
/** The comments that share a line with the child before them. */
const SAME_LINE = new RegExp(String.raw`^(?:[ \t]*(?:${COMMENT}))+(?=[ \t]*\r?\n)`);
const INDENT = "  ";

export const sourceOf = (text: string, node: Node): string =>
  text.slice(node.offset, node.offset + node.length);

const withoutComma = (gap: string): string =>
  gap.replace(COMMENT_OR_COMMA, (found) => (found === "," ? "" : found));

/** A new value as JSON: on one line, or with a line for each field of an entry. */
export function jsonOf(field: Field, value: Value, isBlock = false): string {
  if (field.type === "list")
    return `[${((value ?? []) as Value[]).map((item) => jsonOf(field.item, item)).join(", ")}]`;
  if (field.type !== "object") return JSON.stringify(value ?? "");
  const entry = (value ?? {}) as Entry;
  const properties = field.fields
    .filter(({ key, type, isRequired }) => entry[key] !== undefined || (isRequired && type === "list"))
    .map((child) => `${JSON.stringify(child.key)}: ${jsonOf(child, entry[child.key])}`);
  return isBlock ? `{\n${INDENT}${properties.join(`,\n${INDENT}`)}\n}` : `{ ${properties.join(", ")} }`;
}

/** A child of a list or an object as it is to be. `from` is its former place, unless it is new. */
export interface Child {
  text: string;
  from?: number;
}

interface Spacing {
  above: string;
  beside: string;
}

function layoutOf(text: string, node: Node): { around: Spacing[]; gaps: string[]; end: string } {
  const children = node.children ?? [];
  const starts = [node.offset + 1, ...children.map(({ offset, length }) => offset + length)];
  const gaps = starts.map((start, at) =>
    text.slice(start, children[at]?.offset ?? node.offset + node.length - 1),
  );
  const plain = gaps.map(withoutComma);
  const besides = plain.map((gap, at) => (at > 0 && SAME_LINE.exec(gap)?.[0]) || "");
  const aboves = plain.map((gap, at) => gap.slice(besides[at]?.length));
  const around = children.map((_, at) => ({ above: aboves[at] ?? "", beside: besides[at + 1] ?? "" }));
  return { around, gaps, end: aboves.at(-1) ?? "" };
}

/**
 * The text of a list or an object with these children. A child that moves takes its comments along, and one
 * that goes leaves them behind. jsonc-parser's `modify` can do neither.
 */
export function withChildren(text: string, node: Node, children: readonly Child[]): string {
  const { around, gaps, end } = layoutOf(text, node);
  const [open, close] = node.type === "array" ? "[]" : "{}";
  if (children.length === around.length && children.every(({ from }, at) => from === at))
    return `${open}${children.map((child, at) => gaps[at] + child.text).join("")}${gaps.at(-1)}${close}`;

  const newLine = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = /\n([ \t]*)[^\n]*$/.exec(
    around.findLast(({ above }) => above.includes("\n"))?.above ?? "",
  )?.[1];
  const isFresh = around.length === 0 && (!node.parent || end.includes("\n"));
  const usual = indent !== undefined || isFresh ? newLine + (indent ?? INDENT) : " ";
  const first = around[0]?.above.replace(/\S[^]*/, "") ?? (node.type === "array" && !isFresh ? "" : usual);

  const kept = new Set(children.map(({ from }) => from));
  const leftBehind = new Map<number, string>();
  let comments = "";
  around.forEach(({ above, beside }, at) => {
    if (kept.has(at)) {
      leftBehind.set(at, comments);
      comments = "";
    } else comments += above.trimEnd() + (beside && usual + beside.trim());
  });

  const hasLastComma = around.length > 0 && withoutComma(gaps.at(-1) ?? "") !== gaps.at(-1);
  const parts = children.flatMap(({ text: body, from }, at) => {
    const { above = usual, beside = "" } = (from !== undefined && around[from]) || {};
    const space = above.trim() ? above : at === 0 ? first : from === 0 ? usual : above;
    const comma = at < children.length - 1 || hasLastComma ? "," : "";
    if (from === undefined) return [space + body.replaceAll("\n", usual) + comma];
    return [leftBehind.get(from) ?? "", space + body + comma, beside];
  });
  const ending =
    isFresh && !end.includes("\n") ? end + newLine : around.length === 0 && !end && open === "{" ? " " : end;
  const inside = joined([...parts, comments, ending, close ?? ""], newLine);
  return open + (children.length === 0 ? inside.replace(/^\s+(?=.$)/, "") : inside);
}

/** Joins the parts, and ends the line after a part that is only comments, which could swallow what follows. */
function joined(parts: readonly string[], newLine: string): string {
  const filled = parts.filter(Boolean);
  const endsInLineComment = (part: string): boolean =>
    !part.replace(COMMENT_OR_COMMA, "").trim() && /\/\/[^\n]*$/.test(part);
  return filled
    .map((part, at) =>
      endsInLineComment(part) && !/^\s*\n/.test(filled[at + 1] ?? "") ? part + newLine : part,
    )
    .join("");
}
