import type { Node } from "jsonc-parser";
import { cleanText } from "../../content/read/clean-text";
import { propertyName } from "../../content/read/json-path";
import { type Field, namingField } from "../forms/fields";

/** What a form holds. Whatever is empty is `undefined`, so that a field left empty never counts as a change. */
export type Value = string | number | true | Entry | Value[] | undefined;

export interface Entry {
  [key: string]: Value;
}

/** The hidden field by which an item of a list is known again after the form has changed or moved it. */
export const ITEM = "_item";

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
    .filter((key) => key !== ITEM)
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
  return String(value[namingField(field.fields)?.key ?? ""] ?? value.id ?? "");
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
