import type { Node } from "jsonc-parser";
import { propertyName } from "../../content/read/json-path";
import type { Field, ListField, ObjectField } from "../forms/fields";
import { type Child, jsonOf, sourceOf, withChildren } from "./json-text";
import { pairInFile, pairInForm } from "./pairing";
import { type Entry, isSame, nameOf, type Value, valueOfNode } from "./values";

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

const within = (context: Context, label: string): Context => ({
  ...context,
  place: [...context.place, label],
});

function mergeObject(field: ObjectField, edit: Edit<Entry>, node: Node, context: Context): Child[] {
  const { text } = context;
  const properties = node.children ?? [];
  const children: (Child | undefined)[] = properties.map((property, from) => ({
    from,
    text: sourceOf(text, property),
  }));
  for (const child of field.fields) {
    const from = properties.findIndex((property) => propertyName(property) === child.key);
    const [keyNode, valueNode] = properties[from]?.children ?? [];
    const inner = { shown: edit.shown[child.key], saved: edit.saved[child.key] };
    const value = mergeValue(child, inner, valueNode, within(context, child.label));
    if (keyNode && valueNode)
      children[from] = value
        ? { from, text: text.slice(keyNode.offset, valueNode.offset) + value }
        : undefined;
    else if (value) children.push({ text: `${JSON.stringify(child.key)}: ${value}` });
  }
  return children.filter((child) => child !== undefined);
}

/** The saved order is laid over the places that its items have in the file. New items go before their successor. */
function arranged(inFile: readonly Child[], mine: readonly Child[], isMoved: boolean): Child[] {
  const kept = mine.filter(({ from }) => from !== undefined);
  const keptAt = new Map(kept.map((child) => [child.from, child]));
  const newBefore = new Map<Child, Child[]>();
  let waiting: Child[] = [];
  for (const child of mine) {
    if (child.from === undefined) waiting.push(child);
    else if (waiting.length > 0) {
      newBefore.set(child, waiting);
      waiting = [];
    }
  }
  let next = 0;
  const placed = inFile.map((child) => {
    const own = keptAt.get(child.from);
    return (own && isMoved ? kept[next++] : own) ?? child;
  });
  return [...placed.flatMap((child) => [...(newBefore.get(child) ?? []), child]), ...waiting];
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
  const last = nodes.at(-1);
  const isBlock = last ? sourceOf(text, last).includes("\n") : !node.parent;

  const mine = saved.flatMap((value, at): Child[] => {
    const before = wasAt.get(at) ?? -1;
    const from = inFile.get(before);
    const here = within(context, nameOf(item, shown[before]));
    if (from !== undefined)
      return [
        { from, text: mergeValue(item, { shown: shown[before], saved: value }, nodes[from], here) ?? "{}" },
      ];
    // An entry that is there already came from this save's own first try, whose answer was lost.
    if (isSame(shown[before], value) || addedByOthers.some((other) => isSame(other, value))) return [];
    if (before >= 0) clashes.push({ place: here.place });
    return [{ text: jsonOf(item, value, isBlock) }];
  });

  const stays = new Set(wasAt.values());
  const removed = new Set<number>();
  for (const [before, from] of inFile) {
    if (stays.has(before)) continue;
    removed.add(from);
    if (!isSame(shown[before], theirs[from]))
      clashes.push({
        place: [...context.place, nameOf(item, shown[before])],
        theirs: nameOf(item, theirs[from]),
      });
  }
  const order = saved.flatMap((_, at) => wasAt.get(at) ?? []);
  const isMoved = order.some((before, at) => before < (order[at - 1] ?? 0));
  const remaining = nodes.flatMap((child, from) =>
    removed.has(from) ? [] : [{ from, text: sourceOf(text, child) }],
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
    const merged = withChildren(text, node, children);
    return merged.length === 2 && !field.isRequired ? undefined : merged;
  }

  const theirs = valueOfNode(field, node, text);
  if (!isSame(theirs, shown) && !isSame(theirs, saved))
    context.clashes.push({
      place: context.place,
      theirs: theirs === undefined ? undefined : nameOf(field, theirs),
    });
  return saved === undefined && !field.isRequired ? undefined : jsonOf(field, saved);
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
