import type { Node } from "jsonc-parser";
import * as z from "zod";
import { LIMITS } from "../limits";
import type { Holds } from "../model/fields";
import { nearMiss } from "../near-miss";
import type { ProblemList, SourceLocation } from "../problem";
import { count, quote } from "../wording";
import { cleanText } from "./clean-text";
import { fieldPath, type JsonPath, getLastKey, propertyName } from "./json-path";
import type { TextFile } from "./text-file";
import { reportUnknownKey } from "./unknown-key";

/** A text of a JSON file, and what the model says it holds. */
export interface Mention {
  path: JsonPath;
  text: string;
  holds: Holds | undefined;
  /** Markdown that may hold all that a page can. */
  asPage?: boolean;
}

export interface Tidying {
  source: TextFile;
  problems: ProblemList;
  mentions: Mention[];
  /** The entries that say `"sample": true`, with their names. */
  samples: { path: JsonPath; name: string }[];
  /** The fields that have their message already, so that zod need not add a second. */
  explained: Set<string>;
}

/** Where digits alone make sense. Elsewhere a number in place of a text is a mistake. */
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

const guessesBySchema = new WeakMap<z.ZodObject, Map<string, string | undefined>>();

/** A long list repeats its unknown key in every entry. */
function guessKey(key: string, schema: z.ZodObject): string | undefined {
  const guesses = guessesBySchema.get(schema) ?? new Map<string, string | undefined>();
  guessesBySchema.set(schema, guesses);
  if (!guesses.has(key)) guesses.set(key, nearMiss(key, Object.keys(schema.shape)));
  return guesses.get(key);
}

const placeOf = (node: Node, path: JsonPath, { source }: Tidying): SourceLocation =>
  source.placeAt(node.offset, fieldPath(path) || undefined);

function tidyObject(node: Node, schema: z.ZodObject, path: JsonPath, state: Tidying): object {
  const result: Record<string, unknown> = {};
  const seen = new Set<string>();
  for (const property of node.children ?? []) {
    const key = propertyName(property);
    const valueNode = property.children?.[1];
    const here = [...path, key];
    if (key === "$schema" || !valueNode) continue;
    if (!Object.hasOwn(schema.shape, key)) {
      const guess = guessKey(key, schema);
      if (guess !== undefined && !(guess in result)) state.explained.add(fieldPath([...path, guess]));
      const unknown = { key, value: valueNode.value as unknown, known: Object.keys(schema.shape), guess };
      reportUnknownKey(unknown, placeOf(property, here, state), state.problems);
    } else if (seen.has(key)) {
      const fix = "Keep one. If a new entry starts here, put }, { before it.";
      state.problems.error(placeOf(property, here, state), `${quote(key)} is given twice in one entry.`, fix);
    } else {
      seen.add(key);
      const field = schema.shape[key] as z.ZodType;
      const isOptional = field instanceof z.ZodOptional;
      const value = tidy(valueNode, isOptional ? (field.unwrap() as z.ZodType) : field, here, state);
      if (!isOptional || !isBlank(value)) result[key] = value;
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

function tidyList(node: Node, schema: z.ZodArray, path: JsonPath, state: Tidying): unknown {
  const entries = node.children ?? [];
  if (entries.length <= LIMITS.listEntries) {
    return entries.map((entry, index) => tidy(entry, schema.element as z.ZodType, [...path, index], state));
  }
  state.explained.add(fieldPath(path));
  state.problems.error(
    placeOf(node, path, state),
    `This list has ${count(entries.length, "entry", "entries")}; the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    "Shorten it.",
  );
  return undefined;
}

function tidyText(typed: string, schema: z.ZodType, path: JsonPath, state: Tidying): unknown {
  const text = cleanText(typed);
  const lower = (): string => text.toLowerCase();
  if (schema instanceof z.ZodNumber) return /^[+-]?\d+(\.0{1,2})?$/.test(text) ? Number(text) : text;
  if (schema instanceof z.ZodBoolean) return /^(true|false)$/.test(lower()) ? lower() === "true" : text;
  if (schema instanceof z.ZodEnum) return schema.options.includes(lower()) ? lower() : text;
  const { holds, asPage, keywords } = (z.globalRegistry.get(schema) ?? {}) as Partial<Mention> & {
    keywords?: string[];
  };
  if (keywords?.includes(lower())) return lower();
  if (text) state.mentions.push({ path, text, holds, asPage });
  return text;
}

/** Turns what people type into what the model expects, and leaves real mistakes in place for zod to find. */
export function tidy(node: Node, schema: z.ZodType, path: JsonPath, state: Tidying): unknown {
  if (node.type === "object")
    return schema instanceof z.ZodObject ? tidyObject(node, schema, path, state) : {};
  if (node.type === "array") return schema instanceof z.ZodArray ? tidyList(node, schema, path, state) : [];
  const key = getLastKey(path) ?? "";
  if (node.type === "string") {
    const typed = node.value as string;
    return tidyText(IDS.has(key) ? typed.normalize("NFC") : typed, schema, path, state);
  }
  if (node.type === "number" && schema instanceof z.ZodString && MAY_BE_DIGITS.has(key)) {
    // As typed: a long id would lose its last digits as a number.
    return state.source.text.slice(node.offset, node.offset + node.length);
  }
  return node.value;
}
