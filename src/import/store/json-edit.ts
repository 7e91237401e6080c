import type { Node } from "jsonc-parser";
import { isDeepStrictEqual } from "node:util";

// Only what changes is rewritten, so comments, unknown keys and the editor's layout stay.

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const INDENT = "  ";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const source = (text: string, node: Node): string => text.slice(node.offset, node.offset + node.length);

const withoutComma = (gap: string): string =>
  gap.replace(new RegExp(`${COMMENT.source}|,`, "g"), (found) => (found === "," ? "" : found));

const property = ([key, value]: [string, unknown]): string => `${JSON.stringify(key)}: ${inline(value)}`;

const present = (fields: object): [string, unknown][] =>
  Object.entries(fields).filter(([, value]) => value !== undefined);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  return isFields(value) ? `{ ${present(value).map(property).join(", ")} }` : JSON.stringify(value);
}

const block = (entry: object): string =>
  `{\n${present(entry)
    .map((field) => INDENT + INDENT + property(field))
    .join(",\n")}\n${INDENT}}`;

/** Rewrites a list or an object: `kept` has the new text of each child, or undefined to drop it. */
function rebuild(
  text: string,
  node: Node,
  kept: readonly (string | undefined)[],
  added: readonly string[],
  spacing?: string,
): string {
  const items: string[] = [];
  let position = node.offset + 1;
  let lead = "";
  let usualSpace = " ";
  const leadUpTo = (end: number): string => {
    const gap = withoutComma(text.slice(position, end));
    // The comments above a dropped child pass to the next one.
    return lead.trim() === "" ? gap : lead + gap.trimStart();
  };
  (node.children ?? []).forEach((child, index) => {
    lead = leadUpTo(child.offset);
    usualSpace = /\n[^\n]*$/.exec(lead)?.[0].replace(/\S.*/, "") ?? usualSpace;
    position = child.offset + child.length;
    if (kept[index] === undefined) return;
    items.push(lead + kept[index]);
    lead = "";
  });
  let tail = leadUpTo(node.offset + node.length - 1);
  if (added.length > 0) {
    const comments = tail.trimEnd();
    const space = spacing ?? (comments && usualSpace === " " ? "\n" : usualSpace);
    added.forEach((item, index) => items.push((index === 0 ? comments : "") + space + item));
    tail = spacing ? "\n" : tail.slice(comments.length);
  }
  const [open, close] = node.type === "array" ? "[]" : "{}";
  return `${open}${items.join(",")}${items.length === 0 && tail.trim() === "" ? "" : tail}${close}`;
}

/** The text of `node`, whose value was `before`, now saying `after`. */
function edited(text: string, node: Node, before: unknown, after: unknown): string {
  if (isDeepStrictEqual(before, after)) return source(text, node);
  if (node.type === "array" && Array.isArray(before) && Array.isArray(after) && before.some(isFields)) {
    const kept = (node.children ?? []).map((child, index) =>
      index < after.length ? edited(text, child, before[index], after[index]) : undefined,
    );
    return rebuild(text, node, kept, after.slice(before.length).map(inline));
  }
  if (node.type !== "object" || !isFields(before) || !isFields(after)) return inline(after);
  const written = new Set<string>();
  const kept = (node.children ?? []).map((child) => {
    const [keyNode, valueNode] = child.children ?? [];
    const key = String(keyNode?.value);
    written.add(key);
    if (!valueNode || isDeepStrictEqual(before[key], after[key])) return source(text, child);
    if (after[key] === undefined) return undefined;
    return text.slice(child.offset, valueNode.offset) + edited(text, valueNode, before[key], after[key]);
  });
  return rebuild(
    text,
    node,
    kept,
    present(after)
      .filter(([key]) => !written.has(key))
      .map(property),
  );
}

const spliced = (text: string, node: Node, replacement: string): string =>
  text.slice(0, node.offset) + replacement + text.slice(node.offset + node.length);

export const editObject = (text: string, root: Node, before: object, after: object): string =>
  spliced(text, root, edited(text, root, before, after));

export interface ListEdit {
  before: readonly object[];
  after: readonly (object | undefined)[];
  added: readonly object[];
}

/** `root` is absent where the file is missing or holds only comments. */
export function editList(text: string, root: Node | undefined, { before, after, added }: ListEdit): string {
  const blocks = added.map(block);
  if (root?.type !== "array") {
    const list = `[\n${INDENT}${blocks.join(`,\n${INDENT}`)}\n]`;
    return root ? spliced(text, root, list) : `${`${text.trimEnd()}\n${list}`.trimStart()}\n`;
  }
  const kept = (root.children ?? []).map(
    (child, index) => after[index] && edited(text, child, before[index], after[index]),
  );
  return spliced(text, root, rebuild(text, root, kept, blocks, `\n${INDENT}`));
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
