import { getNodeValue, type Node } from "jsonc-parser";
import { memoise } from "../../lib/util/memoise";
import { LIMITS } from "../limits";
import { type Field, findChild, type ListField, type ObjectField } from "../model/field-tree";
import type { Holds } from "../model/fields";
import { nearMiss } from "../near-miss";
import type { ProblemList, SourceLocation } from "../problem";
import { cleanText } from "./clean-text";
import { fieldPath, type JsonPath, getLastKey, propertyName } from "./json-path";
import type { TextFile } from "./text-file";
import { reportUnknownKey } from "./field-problems";

/** A text of a JSON file, and what the model says it holds. */
export interface Mention {
  path: JsonPath;
  text: string;
  holds: Holds | undefined;
  /** True for Markdown that may hold everything that a page can, such as images. */
  asPage?: boolean;
}

export interface NormaliseState {
  source: TextFile;
  problems: ProblemList;
  mentions: Mention[];
  /** The entries that say `"sample": true`, with their names. */
  samples: { path: JsonPath; name: string }[];
  /** The fields that have their message already, so that zod need not add a second. */
  explained: Set<string>;
}

/** The text fields that may be typed as a number, such as "id": 7. In any other text field a number is an error. */
const MAY_BE_DIGITS = new Set([
  "id",
  "formerIds",
  "sourceId",
  "speakers",
  "room",
  "label",
  "phone",
  "participants",
  "session",
  "price",
  "track",
]);
const IDS = new Set(["id", "formerIds", "speakers", "session"]);

const isBlank = (value: unknown): boolean => value === null || value === "";

const listKeys = memoise((field: ObjectField) => field.fields.map(({ key }) => key));

/** A long list repeats its unknown key in every entry, so each guess is made once. */
const guessKey = memoise((field: ObjectField, key: string) => nearMiss(key, listKeys(field)));

const locateNode = (node: Node, path: JsonPath, { source }: NormaliseState): SourceLocation =>
  source.locateOffset(node.offset, fieldPath(path) || undefined);

function normaliseObject(node: Node, field: ObjectField, path: JsonPath, state: NormaliseState): object {
  const result: Record<string, unknown> = {};
  const seen = new Set<string>();
  for (const property of node.children ?? []) {
    const key = propertyName(property);
    const valueNode = property.children?.[1];
    const here = [...path, key];
    if (key === "$schema" || !valueNode) continue;
    const child = findChild(field, key);
    if (!child) {
      const guess = guessKey(field, key);
      if (guess !== undefined && !(guess in result)) state.explained.add(fieldPath([...path, guess]));
      const unknown = { key, value: valueNode.value as unknown, known: listKeys(field), guess };
      reportUnknownKey(unknown, locateNode(property, here, state), state.problems);
    } else if (seen.has(key)) {
      state.problems.error(locateNode(property, here, state), "key-twice", { key });
    } else {
      seen.add(key);
      const value = normalise(valueNode, child, here, state);
      if (child.isRequired || !isBlank(value)) result[key] = value;
    }
  }
  if (result.sample === true) {
    const name =
      result.name ??
      result.topic ??
      result.file ??
      result.role ??
      result.label ??
      result.title ??
      result.category ??
      result.heading;
    state.samples.push({ path: [...path, "sample"], name: typeof name === "string" ? name : "" });
  }
  return result;
}

function normaliseList(node: Node, field: ListField, path: JsonPath, state: NormaliseState): unknown {
  const entries = node.children ?? [];
  if (entries.length <= LIMITS.listEntries) {
    return entries.map((entry, index) => normalise(entry, field.item, [...path, index], state));
  }
  state.explained.add(fieldPath(path));
  state.problems.error(locateNode(node, path, state), "list-too-long", { length: entries.length });
  return undefined;
}

function normaliseText(typed: string, field: Field, path: JsonPath, state: NormaliseState): unknown {
  const text = cleanText(typed);
  const lower = (): string => text.toLowerCase();
  if (field.type === "number") return /^[+-]?\d+(\.0{1,2})?$/.test(text) ? Number(text) : text;
  if (field.type === "flag") return /^(true|false)$/.test(lower()) ? lower() === "true" : text;
  if (field.type !== "text") return text;
  if ((field.options ?? field.keywords)?.includes(lower())) return lower();
  const asPage = field.holds === "page";
  if (text && !field.options)
    state.mentions.push({ path, text, holds: asPage ? "markdown" : (field.holds as Holds), asPage });
  return text;
}

/** Turns what people type into what the model expects, and leaves real mistakes in place for zod to find. */
export function normalise(node: Node, field: Field, path: JsonPath, state: NormaliseState): unknown {
  if (node.type === "object" && field.type === "text" && field.holds === "attributes")
    return { ...(getNodeValue(node) as object) };
  if (node.type === "object") return field.type === "object" ? normaliseObject(node, field, path, state) : {};
  if (node.type === "array") return field.type === "list" ? normaliseList(node, field, path, state) : [];
  const key = getLastKey(path) ?? "";
  if (node.type === "string") {
    const typed = node.value as string;
    return normaliseText(IDS.has(key) ? typed.normalize("NFC") : typed, field, path, state);
  }
  if (node.type === "number" && field.type === "text" && MAY_BE_DIGITS.has(key)) {
    // The digits are taken from the source text, because a long id would lose precision as a number.
    return state.source.text.slice(node.offset, node.offset + node.length);
  }
  return node.value;
}
