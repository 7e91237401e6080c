// Merges an edit into the text of a JSON file. Only what differs is rewritten, so comments, layout and unknown fields
// stay. jsonc-parser's `modify` would not do: it parses the whole text again for each edit, and drops comments.
import type { Node } from "jsonc-parser";
import type { Field, ListField, ObjectField } from "../content/model/field-tree";
import { propertyName } from "../content/read/json-path";
import { formatBlock, type Child, INDENT, formatInline, replaceChildren } from "./json-layout";
import { mergeLines } from "./merge-lines";
import { mergeList, type MergedItem } from "./merge-list";
import { type Ask, chooseLines, chooseVersion } from "./questions";
import {
  type EntryValue,
  type FieldValue,
  getName,
  isEntry,
  isSame,
  readNode,
  SOURCE,
  toFileValue,
  type Versions,
} from "./values";

interface Context {
  /** The whole file, as it is now. */
  text: string;
  /** The labels and names that lead to the value. */
  place: readonly string[];
  ask: Ask;
}

const getSource = (text: string, node: Node): string => text.slice(node.offset, node.offset + node.length);

const hasCommentBeside = (text: string, { offset, length }: Node): boolean =>
  /^[ \t]*,?[ \t]*\/[/*]/.test(text.slice(offset + length));

const goInto = (context: Context, label: string): Context => ({
  ...context,
  place: [...context.place, label],
});

/** A new entry is laid out as the last one of its list is: on one line, or with a line for each field. */
function chooseLayout(text: string, list: Node): (value: unknown) => string {
  const last = list.children?.at(-1);
  const indent = last ? /\n([ \t]*)\}$/.exec(getSource(text, last))?.[1] : list.parent ? undefined : INDENT;
  return (value) => (indent === undefined ? formatInline(value) : formatBlock(value, indent));
}

function mergeProperties(
  field: ObjectField,
  { base, wanted }: Versions<EntryValue>,
  node: Node,
  context: Context,
): Child[] {
  const { text } = context;
  const properties = node.children ?? [];
  const children: (Child | undefined)[] = properties.map((property, origin) => ({
    origin,
    text: getSource(text, property),
  }));
  // Of a key that is given twice, the first counts.
  const origins = new Map(properties.map((property, at) => [propertyName(property), at] as const).reverse());
  for (const child of field.fields) {
    const versions = { base: base[child.key], wanted: wanted[child.key] };
    if (isSame(versions.base, versions.wanted)) continue;
    const origin = origins.get(child.key) ?? -1;
    const [keyNode, valueNode] = properties[origin]?.children ?? [];
    const merged = mergeValue(child, versions, valueNode, goInto(context, child.label));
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

function mergeItems(
  { item }: ListField,
  versions: Versions<FieldValue[]>,
  node: Node,
  context: Context,
): Child[] {
  const { text, ask, place } = context;
  const nodes = node.children ?? [];
  const present = nodes.map((child) => readNode(item, child, text));
  const layOut = chooseLayout(text, node);
  function write({ origin, base, wanted }: MergedItem): Child {
    if (origin === undefined)
      return { text: String((isEntry(wanted) && wanted[SOURCE]) || layOut(toFileValue(item, wanted))) };
    return {
      origin,
      text: mergeValue(item, { base, wanted }, nodes[origin], goInto(context, getName(item, base))) ?? "{}",
    };
  }
  return mergeList(item, versions, present, place, ask).map(write);
}

/** Decides a value that both people changed. A text is merged line by line, and any other value is chosen whole. */
function settleClash(
  field: Field,
  { base, wanted }: Versions,
  present: FieldValue,
  { ask, place }: Context,
): FieldValue {
  if (typeof wanted === "string" && typeof present === "string" && typeof base === "string") {
    const isProse = field.type === "text" && /^(markdown|page)$/.test(field.holds ?? "");
    if (isProse)
      return mergeLines({ base, wanted }, present, (clash) => chooseLines(ask, place, clash)) || undefined;
  }
  const clash = {
    base: getName(field, base),
    wanted: getName(field, wanted),
    present: getName(field, present),
  };
  return chooseVersion(ask, place, clash, false) === "theirs" ? present : wanted;
}

/** An optional group that is cleared, such as the statistics script, goes with its required fields too. */
const makeFieldsOptional = (group: ObjectField): ObjectField => ({
  ...group,
  fields: group.fields.map((child) => ({ ...child, isRequired: false })),
});

/** The text of a value after an edit, or undefined if it is to be absent. */
function mergeValue(
  field: Field,
  { base, wanted }: Versions,
  node: Node | undefined,
  context: Context,
): string | undefined {
  const { text } = context;
  if (isSame(base, wanted)) return node && getSource(text, node);

  let children: Child[] | undefined;
  if (field.type === "object" && node?.type === "object")
    children = mergeProperties(
      wanted === undefined && !field.isRequired ? makeFieldsOptional(field) : field,
      { base: base ?? {}, wanted: wanted ?? {} } as Versions<EntryValue>,
      node,
      context,
    );
  else if (field.type === "list" && node?.type === "array")
    children = mergeItems(
      field,
      { base: base ?? [], wanted: wanted ?? [] } as Versions<FieldValue[]>,
      node,
      context,
    );
  if (children && node) {
    const merged = replaceChildren(text, node, children, node.parent ? undefined : `\n${INDENT}`);
    const isEmpty = merged === "{}" || merged === "[]";
    return isEmpty && !field.isRequired ? undefined : merged;
  }

  const present = readNode(field, node, text);
  const isClash = !isSame(present, base) && !isSame(present, wanted);
  const value = isClash ? settleClash(field, { base, wanted }, present, context) : wanted;
  if (isClash && value === present) return node && getSource(text, node);
  return value === undefined && !field.isRequired ? undefined : formatInline(toFileValue(field, value));
}

/** Makes an edit in a JSON file as it is now, and leaves every other character alone. */
export function mergeJson(field: Field, versions: Versions, text: string, root: Node, ask: Ask): string {
  const merged = mergeValue({ ...field, isRequired: true }, versions, root, { text, place: [], ask });
  return text.slice(0, root.offset) + merged + text.slice(root.offset + root.length);
}
