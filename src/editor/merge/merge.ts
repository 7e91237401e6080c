import type { Node } from "jsonc-parser";
import { propertyName } from "../../content/read/json-path";
import { block, type Child, INDENT, inline, withChildren } from "../../import/store/json-layout";
import type { Field, ListField, ObjectField } from "../forms/fields";
import { arranged } from "./arranged";
import { pairInFile, pairInForm } from "./pairing";
import { type Entry, fileValue, isSame, nameOf, type Value, valueOfNode } from "./values";

/** A form's value when it was opened, and as it is saved. */
export interface Edit<T = Value> {
  shown: T;
  saved: T;
}

/** Something that both this editor and another have changed. */
export interface Clash {
  /** The labels that lead to it. */
  place: readonly string[];
  /** What the other made it; absent if they removed it. */
  theirs?: string;
}

interface Context {
  text: string;
  place: readonly string[];
  clashes: Clash[];
}

const sourceOf = (text: string, node: Node): string => text.slice(node.offset, node.offset + node.length);

const hasCommentBeside = (text: string, { offset, length }: Node): boolean =>
  /^[ \t]*,?[ \t]*\/[/*]/.test(text.slice(offset + length));

/** A new item is laid out as the last one of its list is. */
function layoutOfNew(text: string, list: Node): (value: unknown) => string {
  const last = list.children?.at(-1);
  const indent = last ? /\n([ \t]*)\}$/.exec(sourceOf(text, last))?.[1] : list.parent ? undefined : INDENT;
  return (value) => (indent === undefined ? inline(value) : block(value, indent));
}

const within = (context: Context, label: string): Context => ({
  ...context,
  place: [...context.place, label],
});

function mergeObject(field: ObjectField, edit: Edit<Entry>, node: Node, context: Context): Child[] {
  const { text } = context;
  const properties = node.children ?? [];
  const children: (Child | undefined)[] = properties.map((property, origin) => ({
    origin,
    text: sourceOf(text, property),
  }));
  for (const child of field.fields) {
    const origin = properties.findIndex((property) => propertyName(property) === child.key);
    const [keyNode, valueNode] = properties[origin]?.children ?? [];
    const inner = { shown: edit.shown[child.key], saved: edit.saved[child.key] };
    const merged = mergeValue(child, inner, valueNode, within(context, child.label));
    // An emptied field stays as null if a comment is beside it, since the comment would go with it.
    const value = merged ?? (valueNode && hasCommentBeside(text, valueNode) ? "null" : undefined);
    if (keyNode && valueNode)
      children[origin] = value
        ? { origin, text: text.slice(keyNode.offset, valueNode.offset) + value }
        : undefined;
    else if (value) children.push({ text: `${JSON.stringify(child.key)}: ${value}` });
  }
  return children.filter((child) => child !== undefined);
}

function mergeList(
  { item }: ListField,
  { shown, saved }: Edit<Value[]>,
  node: Node,
  context: Context,
): Child[] {
  const { text, clashes } = context;
  const nodes = node.children ?? [];
  const theirs = nodes.map((child) => valueOfNode(item, child, text));
  const inFile = pairInFile(item, shown, theirs);
  const wasAt = pairInForm(saved, shown);
  const known = new Set(inFile.values());
  const addedByOthers = theirs.filter((_, at) => !known.has(at));
  const written = layoutOfNew(text, node);

  const mine = saved.flatMap((value, at): Child[] => {
    const before = wasAt.get(at) ?? -1;
    const origin = inFile.get(before);
    const here = within(context, nameOf(item, shown[before]));
    if (origin !== undefined)
      return [
        {
          origin,
          text: mergeValue(item, { shown: shown[before], saved: value }, nodes[origin], here) ?? "{}",
        },
      ];
    // An entry that is there already came from this save's own first try, whose answer was lost.
    if (isSame(shown[before], value) || addedByOthers.some((other) => isSame(other, value))) return [];
    if (before >= 0) clashes.push({ place: here.place });
    return [{ text: written(fileValue(item, value)) }];
  });

  const stays = new Set(wasAt.values());
  const removed = new Set<number>();
  for (const [before, origin] of inFile) {
    if (stays.has(before)) continue;
    removed.add(origin);
    if (!isSame(shown[before], theirs[origin]))
      clashes.push({
        place: [...context.place, nameOf(item, shown[before])],
        theirs: nameOf(item, theirs[origin]),
      });
  }
  const order = saved.flatMap((_, at) => wasAt.get(at) ?? []);
  const isMoved = order.some((before, at) => before < (order[at - 1] ?? 0));
  const remaining = nodes.flatMap((child, origin) =>
    removed.has(origin) ? [] : [{ origin, text: sourceOf(text, child) }],
  );
  return arranged(remaining, mine, isMoved);
}

/** The text of a value after an edit; undefined if it is to be absent. */
function mergeValue(
  field: Field,
  { shown, saved }: Edit,
  node: Node | undefined,
  context: Context,
): string | undefined {
  const { text } = context;
  if (isSame(shown, saved)) return node && sourceOf(text, node);

  let children: Child[] | undefined;
  if (field.type === "object" && node?.type === "object")
    children = mergeObject(field, { shown: shown ?? {}, saved: saved ?? {} } as Edit<Entry>, node, context);
  else if (field.type === "list" && node?.type === "array")
    children = mergeList(field, { shown: shown ?? [], saved: saved ?? [] } as Edit<Value[]>, node, context);
  if (children && node) {
    const merged = withChildren(text, node, children, node.parent ? undefined : `\n${INDENT}`);
    return merged.length === 2 && !field.isRequired ? undefined : merged;
  }

  const theirs = valueOfNode(field, node, text);
  if (!isSame(theirs, shown) && !isSame(theirs, saved))
    context.clashes.push({
      place: context.place,
      theirs: theirs === undefined ? undefined : nameOf(field, theirs),
    });
  return saved === undefined && !field.isRequired ? undefined : inline(fileValue(field, saved));
}

/**
 * Makes a form's edit in a JSON file as it is now, and leaves every other character alone. Where another
 * editor has changed the same thing, the edit wins in `text` and `clashes` says so.
 */
export function mergeJson(
  field: Field,
  edit: Edit,
  text: string,
  root: Node,
): { text: string; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const merged = mergeValue({ ...field, isRequired: true }, edit, root, { text, place: [], clashes });
  return { text: text.slice(0, root.offset) + merged + text.slice(root.offset + root.length), clashes };
}
