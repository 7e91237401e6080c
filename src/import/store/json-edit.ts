import type { Node } from "jsonc-parser";
import { ProblemList } from "../../content/problem";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import { block, type Child, COMMENT, INDENT, inline, property, withChildren } from "./json-layout";
import { type Fields, isEqual, isFields, originsOf, present } from "./json-values";

// `modify` of jsonc-parser parses the whole text again for each edit, and drops the comments beside what it removes.

type Origins = readonly (number | undefined)[];

const source = (text: string, node: Node): string => text.slice(node.offset, node.offset + node.length);

function editedList(text: string, node: Node, before: unknown[], after: unknown[], origins: Origins): string {
  const isRoot = !node.parent;
  const children = after.map((value, at): Child => {
    const origin = origins[at];
    const child = origin === undefined ? undefined : node.children?.[origin];
    if (origin === undefined || !child) return { text: isRoot ? block(value, INDENT) : inline(value) };
    return { text: edited(text, child, before[origin], value), origin };
  });
  return withChildren(text, node, children, isRoot ? `\n${INDENT}` : undefined);
}

function editedObject(text: string, node: Node, before: Fields, after: Fields): string {
  const written = new Set<string>();
  const kept = (node.children ?? []).flatMap((child, origin): Child[] => {
    const [keyNode, valueNode] = child.children ?? [];
    const key = String(keyNode?.value);
    written.add(key);
    if (!valueNode || isEqual(before[key], after[key])) return [{ text: source(text, child), origin }];
    if (after[key] === undefined) return [];
    return [
      {
        text: text.slice(child.offset, valueNode.offset) + edited(text, valueNode, before[key], after[key]),
        origin,
      },
    ];
  });
  const added = present(after).filter(([key, value]) => !written.has(key) && !isEqual(before[key], value));
  return withChildren(text, node, [...kept, ...added.map((field) => ({ text: property(field) }))]);
}

/** The text of `node`, whose value was `before`, now saying `after`. */
function edited(text: string, node: Node, before: unknown, after: unknown, origins?: Origins): string {
  if (!origins && isEqual(before, after)) return source(text, node);
  if (node.type === "array" && Array.isArray(before) && Array.isArray(after)) {
    return editedList(text, node, before, after, origins ?? originsOf(before, after));
  }
  return node.type === "object" && isFields(before) && isFields(after)
    ? editedObject(text, node, before, after)
    : inline(after);
}

function wholeFile(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return block(value, "");
  return `[\n${value.map((entry) => INDENT + block(entry, INDENT)).join(",\n")}\n]`;
}

/**
 * Changes a JSON text that meant `before` so that it means `after`. Only what differs is rewritten, so comments,
 * layout and unknown keys stay. `origins` gives the old index of each entry of a list, where the caller knows it.
 */
export function editJson(typed: string, before: unknown, after: unknown, origins?: Origins): string {
  const file = textFile("", typed);
  const parsed = parseJson(file, new ProblemList());
  if (!parsed) throw new Error("The text to edit is not JSON.");
  const [{ text }, { root }] = [file, parsed];
  const isEmpty = root?.type === "null" || (root && source(text, root) === "{}");
  const next = root
    ? text.slice(0, root.offset) +
      (isEmpty ? wholeFile(after) : edited(text, root, before, after, origins)) +
      text.slice(root.offset + root.length)
    : `${`${text.trimEnd()}\n${wholeFile(after)}`.trimStart()}\n`;
  return typed.includes("\r\n") ? next.replaceAll("\n", "\r\n") : next;
}

const commentsIn = (text: string): string[] =>
  (text.match(new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|${COMMENT.source}`, "g")) ?? []).filter(
    (token) => token.startsWith("/"),
  );

/** The comments that went with a removed entry or a replaced value. */
export function lostComments(before: string, after: string): string[] {
  const remaining = new Set(commentsIn(after));
  return commentsIn(before).filter((comment) => !remaining.has(comment));
}
