import type { Node } from "jsonc-parser";
import { cleanText } from "../../content/read/clean-text";
import { propertyName } from "../../content/read/json-path";
import { type Field, namingField, type TextField } from "../forms/fields";

/** What a form holds. Whatever is empty is `undefined`, so that a field left empty never counts as a change. */
export type Value = string | number | boolean | Entry | Value[] | undefined;

export interface Entry {
  [key: string]: Value;
}

/** The hidden field by which an item of a list is known again after the form has changed or moved it. */
export const ITEM = "_item";

/** The hidden text of an entry that an undo puts back, so that it returns with the fields that no form knows. */
export const SOURCE = "_source";

export const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Keeps what the model knows of a value, and drops what is empty or of the wrong kind. */
export function formValue(field: Field, typed: unknown): Value {
  const text = typeof typed === "string" || typeof typed === "number" ? cleanText(String(typed)) : "";
  switch (field.type) {
    case "text":
      return field.options?.find((option) => option === text.toLowerCase()) ?? (text || undefined);
    case "number":
      return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
    case "flag":
      if (field.canBeOff && (typed === false || text.toLowerCase() === "false")) return false;
      return typed === true || text.toLowerCase() === "true" || undefined;
    case "list": {
      const items = Array.isArray(typed) ? typed.map((item) => formValue(field.item, item)) : [];
      return items.some(Boolean) ? items.filter((item) => item !== undefined) : undefined;
    }
    case "object": {
      if (!isEntry(typed)) return undefined;
      const filled = field.fields.flatMap((child) => {
        const value = formValue(child, typed[child.key]);
        return value === undefined ? [] : [[child.key, value] as const];
      });
      return filled.length > 0 ? { ...Object.fromEntries(filled), [ITEM]: typed[ITEM] } : undefined;
    }
  }
}

function plainValue(node: Node, text: string, item?: number): unknown {
  if (node.type === "array") return node.children?.map((child, index) => plainValue(child, text, index));
  // As typed: a long id would lose its last digits as a number.
  if (node.type === "number") return text.slice(node.offset, node.offset + node.length);
  if (node.type !== "object") return node.value;
  const properties = (node.children ?? []).flatMap((property) => {
    const value = property.children?.[1];
    return value ? [[propertyName(property), plainValue(value, text)] as const] : [];
  });
  // Of a key that is given twice the first counts, as it does for the checks.
  return { ...Object.fromEntries(properties.reverse()), [ITEM]: item?.toString() };
}

/** What the form shows for a part of a file. */
export const valueOfNode = (field: Field, node: Node | undefined, text: string): Value =>
  node && formValue(field, plainValue(node, text));

const keysOf = (entry: Entry): string[] =>
  Object.keys(entry)
    .filter((key) => key !== ITEM && key !== SOURCE && entry[key] !== undefined)
    .sort();

/** Equal for two values that say the same, in whatever order their fields stand. */
export function signature(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(signature).join()}]`;
  if (!isEntry(value)) return JSON.stringify(value) ?? "";
  return `{${keysOf(value)
    .map((key) => `${key}:${signature(value[key])}`)
    .join()}}`;
}

export const isSame = (a: Value, b: Value): boolean => a === b || signature(a) === signature(b);

/** What people call a value: an entry's name, or the text itself. */
export function nameOf(field: Field, value: Value): string {
  if (field.type === "list" && Array.isArray(value))
    return value.map((item) => nameOf(field.item, item)).join(", ");
  if (field.type !== "object" || !isEntry(value)) return String(value ?? "");
  const name = value[namingField(field.fields)?.key ?? ""] || value.id;
  return String(
    name || (field.fields.map(({ key }) => value[key]).find((each) => typeof each === "string") ?? ""),
  );
}

const LONGEST_DETAIL = 60;

/** The short texts that tell an entry from others of its name, such as a role or a room. */
export function detailsOf(field: Field, value: Value): string[] {
  if (field.type !== "object" || !isEntry(value)) return [];
  const name = nameOf(field, value);
  return field.fields.flatMap((child) => {
    const text = child.type === "text" && !child.holds && !/^id$|Id$/.test(child.key) && value[child.key];
    return typeof text === "string" && text !== name && text.length <= LONGEST_DETAIL ? text : [];
  });
}

export const summaryOf = (field: Field, value: Value): string =>
  [nameOf(field, value), ...detailsOf(field, value)].join(" · ");

/** Rebuilds a value with each of its texts as `change` gives it. */
export function mapTexts(
  field: Field,
  value: Value,
  change: (text: string, field: TextField) => string,
): Value {
  if (field.type === "text") return typeof value === "string" ? change(value, field) : value;
  if (field.type === "list" && Array.isArray(value))
    return value.map((item) => mapTexts(field.item, item, change));
  if (field.type !== "object" || !isEntry(value)) return value;
  const filled = field.fields.filter(({ key }) => key in value);
  return {
    ...value,
    ...Object.fromEntries(filled.map((child) => [child.key, mapTexts(child, value[child.key], change)])),
  };
}

/** A value as a file holds it: without the hidden marks, and with the lists that may be empty but not absent. */
export function fileValue(field: Field, value: Value): unknown {
  if (field.type === "list") return ((value ?? []) as Value[]).map((item) => fileValue(field.item, item));
  if (field.type !== "object") return value ?? "";
  const entry = (value ?? {}) as Entry;
  const written = field.fields.filter(
    ({ key, type, isRequired }) => entry[key] !== undefined || (isRequired && type === "list"),
  );
  return Object.fromEntries(written.map((child) => [child.key, fileValue(child, entry[child.key])]));
}
