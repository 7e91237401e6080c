import type { Node } from "jsonc-parser";
import { propertyName } from "../../content/read/json-path";
import { quote } from "../../content/wording";
import { block, type Child, INDENT, inline, withChildren } from "../../import/store/json-layout";
import type { Field, ListField, ObjectField } from "../forms/fields";
import { arranged } from "./arranged";
import { mergeLines } from "./lines";
import { idOf, pairInFile, pairInForm } from "./pairing";
import { type Ask, keepsMine, removesChanged, restoresRemoved } from "./questions";
import {
  type Entry,
  fileValue,
  isEntry,
  isSame,
  ITEM,
  nameOf,
  signature,
  SOURCE,
  summaryOf,
  type Value,
  valueOfNode,
} from "./values";

/** A form's value when it was opened, and as it is saved. */
export interface Edit<T = Value> {
  shown: T;
  saved: T;
}

interface Context {
  text: string;
  /** The labels and names that lead to the value. */
  place: readonly string[];
  ask: Ask;
}

const MOST_CANDIDATES = 8;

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

function likeness(a: Value, b: Value): number {
  return isEntry(a) && isEntry(b)
    ? Object.keys(a).filter((key) => key !== ITEM && isSame(a[key], b[key])).length
    : 0;
}

/** An entry with no id that someone else has changed cannot be told from a new one, so the editor says which it is. */
function whichIsMeant(
  item: Field,
  entry: Value,
  candidates: [at: number, entry: Value][],
  context: Context,
): string {
  const likeliest = candidates.toSorted((a, b) => likeness(entry, b[1]) - likeness(entry, a[1]));
  const options = likeliest
    .slice(0, MOST_CANDIDATES)
    .map(([at, each]) => [`entry ${at}`, summaryOf(item, each)]);
  const text = `Someone else changed this list, and ${quote(summaryOf(item, entry))} is no longer there as you saw it. Which is it now?`;
  return (
    context.ask({
      place: context.place,
      text,
      options: { ...Object.fromEntries(options), none: "None of these" },
    }) ?? "none"
  );
}

function mergeList(
  { item }: ListField,
  { shown, saved }: Edit<Value[]>,
  node: Node,
  context: Context,
): Child[] {
  const { text, ask } = context;
  const nodes = node.children ?? [];
  const theirs = nodes.map((child) => valueOfNode(item, child, text));
  const inFile = pairInFile(shown, theirs);
  const wasAt = pairInForm(saved, shown);
  const savedAs = new Map([...wasAt].map(([at, before]) => [before, saved[at]]));
  const known = new Set(inFile.values());
  const unknown = new Map([...theirs.entries()].filter(([at]) => !known.has(at)));
  // An entry that is there already came from this save's own first try, whose answer was lost.
  let signatures: Set<string> | undefined;
  const isThere = (value: Value): boolean =>
    (signatures ??= new Set([...unknown.values()].map(signature))).has(signature(value));

  const asked = new Set<number>();
  shown.forEach((entry, before) => {
    const mine = savedAs.get(before);
    const isInDoubt = isEntry(entry) && !idOf(entry) && !inFile.has(before) && unknown.size > 0;
    if (!isInDoubt || isSame(entry, mine) || (mine && isThere(mine))) return;
    const origin = Number(whichIsMeant(item, entry, [...unknown], context).split(" ")[1]);
    if (unknown.delete(origin)) inFile.set(before, origin);
    asked.add(before);
  });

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
    if (isSame(shown[before], value) || isThere(value)) return [];
    if (before >= 0 && !asked.has(before) && !restoresRemoved(ask, here.place)) return [];
    return [{ text: String((isEntry(value) && value[SOURCE]) || written(fileValue(item, value))) }];
  });

  const removed = new Set<number>();
  for (const [before, origin] of inFile) {
    if (savedAs.has(before)) continue;
    const isCertain = asked.has(before) || isSame(shown[before], theirs[origin]);
    if (isCertain || removesChanged(ask, [...context.place, nameOf(item, theirs[origin])]))
      removed.add(origin);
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
  let value = saved;
  if (!isSame(theirs, shown) && !isSame(theirs, saved)) {
    const both = field.type === "text" ? mergeLines(shown, saved, theirs) : undefined;
    if (
      both === undefined &&
      !keepsMine(context.ask, context.place, nameOf(field, saved), nameOf(field, theirs))
    )
      return node && sourceOf(text, node);
    value = both ?? saved;
  }
  return value === undefined && !field.isRequired ? undefined : inline(fileValue(field, value));
}

/** Makes a form's edit in a JSON file as it is now, and leaves every other character alone. */
export function mergeJson(field: Field, edit: Edit, text: string, root: Node, ask: Ask): string {
  const merged = mergeValue({ ...field, isRequired: true }, edit, root, { text, place: [], ask });
  return text.slice(0, root.offset) + merged + text.slice(root.offset + root.length);
}
