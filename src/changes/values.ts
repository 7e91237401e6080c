import type { Node } from "jsonc-parser";
import { parseTag } from "../content/markdown/html";
import { cleanText } from "../content/read/clean-text";
import { propertyName } from "../content/read/json-path";
import { type Field, findNameField, type TextField } from "../content/model/field-tree";

/** The value of a field of the content. Whatever is empty is `undefined`, so that a field left empty never counts as a change. */
export type FieldValue = string | number | boolean | EntryValue | FieldValue[] | undefined;

export interface EntryValue {
  [key: string]: FieldValue;
}

/** What a writer started from, and what it wants instead. */
export interface Versions<T = FieldValue> {
  base: T;
  wanted: T;
}

/** The key of a hidden field that identifies an entry of a list after a form has changed or moved it. */
export const MARK = "_item";

/** The key of a hidden field with an entry's original JSON. Undo restores it, with the fields that no form knows. */
export const SOURCE = "_source";

export const isEntry = (value: unknown): value is EntryValue =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads `data-domain="example.org"`, or a whole pasted <script> tag, into names without their "data-". */
function parseAttributes(text: string): EntryValue {
  const { attributes } = parseTag(text.startsWith("<") ? text : `<script ${text}>`);
  const named = Object.entries(attributes).filter(([name]) => !/^(src|defer|async|type)$/.test(name));
  return Object.fromEntries(named.map(([name, value]) => [name.replace(/^data-/, ""), value]));
}

function formatAttributes(attributes: EntryValue): string | undefined {
  const typed = listFilledKeys(attributes).map(
    (name) =>
      `data-${name.replace(/^data-/, "")}="${String(attributes[name]).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
  );
  return typed.join(" ") || undefined;
}

/** Keeps what the model knows of a value, and drops what is empty or of the wrong kind. */
export function cleanValue(field: Field, typed: unknown): FieldValue {
  const text = typeof typed === "string" || typeof typed === "number" ? cleanText(String(typed)) : "";
  switch (field.type) {
    case "text":
      if (field.holds === "attributes")
        return formatAttributes(isEntry(typed) ? typed : parseAttributes(text));
      return field.options?.find((option) => option === text.toLowerCase()) ?? (text || undefined);
    case "number":
      return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
    case "flag":
      if (field.canBeOff && (typed === false || text.toLowerCase() === "false")) return false;
      return typed === true || text.toLowerCase() === "true" || undefined;
    case "list": {
      const items = Array.isArray(typed) ? typed.map((item) => cleanValue(field.item, item)) : [];
      return items.some(Boolean) ? items.filter((item) => item !== undefined) : undefined;
    }
    case "object": {
      if (!isEntry(typed)) return undefined;
      const filled = field.fields.flatMap((child) => {
        const value = cleanValue(child, typed[child.key]);
        return value === undefined ? [] : [[child.key, value] as const];
      });
      return filled.length > 0 ? { ...Object.fromEntries(filled), [MARK]: typed[MARK] } : undefined;
    }
  }
}

function toPlainValue(node: Node, text: string, item?: number): unknown {
  if (node.type === "array") return node.children?.map((child, index) => toPlainValue(child, text, index));
  // As typed: a long id would lose its last digits as a number.
  if (node.type === "number") return text.slice(node.offset, node.offset + node.length);
  if (node.type !== "object") return node.value;
  const properties = (node.children ?? []).flatMap((property) => {
    const value = property.children?.[1];
    return value ? [[propertyName(property), toPlainValue(value, text)] as const] : [];
  });
  // Of a key that is given twice the first counts, as it does for the checks.
  return { ...Object.fromEntries(properties.reverse()), [MARK]: item?.toString() };
}

/** What the form shows for a part of a file. */
export const readNode = (field: Field, node: Node | undefined, text: string): FieldValue =>
  node && cleanValue(field, toPlainValue(node, text));

export const listFilledKeys = (entry: EntryValue): string[] =>
  Object.keys(entry)
    .filter((key) => key !== MARK && key !== SOURCE && entry[key] !== undefined)
    .sort();

/** Equal for two values that say the same, in whatever order their fields stand. */
export function serialise(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(serialise).join()}]`;
  if (!isEntry(value)) return JSON.stringify(value) ?? "";
  return `{${listFilledKeys(value)
    .map((key) => `${key}:${serialise(value[key])}`)
    .join()}}`;
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || serialise(a) === serialise(b);

/** What people call a value: an entry's name, or the text itself. */
export function getName(field: Field, value: FieldValue): string {
  if (field.type === "list" && Array.isArray(value))
    return value.map((item) => getName(field.item, item)).join(", ");
  if (field.type !== "object" || !isEntry(value)) return String(value ?? "");
  const name = value[findNameField(field.fields)?.key ?? ""] || value.id;
  return String(
    name || (field.fields.map(({ key }) => value[key]).find((each) => typeof each === "string") ?? ""),
  );
}

const LONGEST_DETAIL = 60;

/** The short texts that tell an entry from others of its name, such as a role or a room. */
export function listDetails(field: Field, value: FieldValue): string[] {
  if (field.type !== "object" || !isEntry(value)) return [];
  const name = getName(field, value);
  return field.fields.flatMap((child) => {
    const text = child.type === "text" && !child.holds && !/^id$|Id$/.test(child.key) && value[child.key];
    return typeof text === "string" && text !== name && text.length <= LONGEST_DETAIL ? text : [];
  });
}

export const summarise = (field: Field, value: FieldValue): string =>
  [getName(field, value), ...listDetails(field, value)].join(" · ");

/** Rebuilds a value with each of its texts as `change` gives it. */
export function mapTexts(
  field: Field,
  value: FieldValue,
  change: (text: string, field: TextField) => string,
): FieldValue {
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
export function toFileValue(field: Field, value: FieldValue): unknown {
  if (field.type === "list")
    return ((value ?? []) as FieldValue[]).map((item) => toFileValue(field.item, item));
  if (field.type === "text" && field.holds === "attributes") return parseAttributes(String(value ?? ""));
  if (field.type !== "object") return value ?? "";
  const entry = (value ?? {}) as EntryValue;
  const written = field.fields.filter(
    ({ key, type, isRequired }) => entry[key] !== undefined || (isRequired && type === "list"),
  );
  return Object.fromEntries(written.map((child) => [child.key, toFileValue(child, entry[child.key])]));
}

/** A copy of a value in which no entry has a mark, so that its entries are paired by what they say. */
export function stripMarks(value: FieldValue): FieldValue {
  if (Array.isArray(value)) return value.map(stripMarks);
  if (!isEntry(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, part]) => (key === MARK ? [] : [[key, stripMarks(part)]])),
  );
}

/**
 * Brings an unsaved edit up to date: each field that was not edited takes its `present` value, in both versions.
 * A field that was edited keeps its base, so that the save still notices if someone else changed it too.
 */
export function rebase(field: Field, { base, wanted }: Versions, present: FieldValue): Versions {
  if (isSame(base, present)) return { base, wanted };
  if (isSame(base, cleanValue(field, wanted))) return { base: present, wanted: present };
  if (field.type !== "object") return { base, wanted };
  const result = { base: { ...(base as EntryValue) }, wanted: { ...(wanted as EntryValue) } };
  for (const child of field.fields) {
    const { key } = child;
    const inner = rebase(
      child,
      { base: result.base[key], wanted: result.wanted[key] },
      (present as EntryValue)?.[key],
    );
    [result.base[key], result.wanted[key]] = [inner.base, inner.wanted];
  }
  return result;
}
