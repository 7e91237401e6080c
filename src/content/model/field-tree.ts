import * as z from "zod";
import { memoise } from "../../lib/util/memoise";
import type { ImageUse, Translated } from "./fields";

interface Common {
  key: string;
  label: string;
  hint?: string;
  isRequired: boolean;
  /** The content format that introduced this field, if it was not the first. */
  since?: number;
}

export interface TextField extends Common {
  type: "text";
  /** The model's `holds` metadata, which chooses the control. */
  holds?: string;
  /** How large a picture shows. */
  use?: ImageUse;
  /** The only values that it takes. */
  options?: readonly string[];
  /** Words that it takes beside any other text, such as "none" in place of a picture. */
  keywords?: readonly string[];
  translated?: Translated;
  isReadOnly?: boolean;
}

export interface ObjectField extends Common {
  type: "object";
  fields: readonly Field[];
}

export interface ListField extends Common {
  type: "list";
  item: Field;
  /** The items that the site uses by default while the list is empty. The form starts with them. */
  usual?: readonly Record<string, string>[];
}

export interface FlagField extends Common {
  type: "flag";
  /** True if `false` differs from unset, as when an edition switches off what the site has on. */
  canBeOff?: boolean;
}

/** A part of the content model. Reading, merging, the forms, GraphQL and the field reference all work from this tree. */
export type Field =
  TextField | ObjectField | ListField | (Common & { type: "number"; isWhole: boolean }) | FlagField;

/** "joinUrl" reads "Join link". */
export function makeLabel(key: string): string {
  const words = key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.replace(/\burl\b/, "link").replace(/^./, (first) => first.toUpperCase());
}

/** Turns a zod schema into a tree of fields. This is the only code that looks inside zod's types. */
export function describeSchema(schema: z.ZodType, key: string): Field {
  const isRequired = !(schema instanceof z.ZodOptional);
  const inner = schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;
  const meta = { ...inner.meta(), ...schema.meta() };
  const { use, keywords, translated } = meta as Pick<TextField, "use" | "keywords" | "translated">;
  const holds = meta.asPage ? "page" : (meta.holds as string | undefined);
  const common = {
    key,
    label: meta.title ?? makeLabel(key),
    hint: meta.description,
    isRequired,
    since: meta.since as number | undefined,
  };
  const describePart = (part: unknown, name = key): Field => describeSchema(part as z.ZodType, name);

  if (inner instanceof z.ZodObject)
    return {
      ...common,
      type: "object",
      fields: Object.entries(inner.shape).map(([name, part]) => describePart(part, name)),
    };
  if (inner instanceof z.ZodArray)
    return {
      ...common,
      type: "list",
      item: describePart(inner.element),
      usual: meta.default as ListField["usual"],
    };
  if (inner instanceof z.ZodNumber) return { ...common, type: "number", isWhole: inner.isInt };
  if (inner instanceof z.ZodBoolean) return { ...common, type: "flag", canBeOff: meta.canBeOff === true };
  if (inner instanceof z.ZodEnum) return { ...common, type: "text", options: inner.options.map(String) };
  // A file holds these as an object, and a form shows them as they are typed in an HTML tag.
  if (inner instanceof z.ZodRecord) return { ...common, type: "text", holds: "attributes" };
  if (inner.def.type === "string") return { ...common, type: "text", holds, use, keywords, translated };
  throw new Error(`The editor has no form for "${key}", a field of type ${inner.def.type}.`);
}

const indexFields = memoise((field: ObjectField) => new Map(field.fields.map((child) => [child.key, child])));

/** The field of an object that has this key. */
export const findChild = (field: Field, key: string | number): Field | undefined =>
  field.type === "object" ? indexFields(field).get(String(key)) : undefined;

/** Wraps some fields in an object field, so that they can be handled as one value. */
export const groupFields = (fields: readonly Field[]): ObjectField => ({
  type: "object",
  key: "",
  label: "",
  isRequired: true,
  fields,
});

/** Lists all the fields inside a field, at any depth, with outer fields first. */
export const listNestedFields: (field: Field) => Field[] = memoise((field: Field) => {
  if (field.type === "list") return listNestedFields(field.item);
  return field.type === "object"
    ? [...field.fields, ...field.fields.flatMap((child) => listNestedFields(child))]
    : [];
});

/** The field by which people know an entry: its name or title. */
export const findNameField = (fields: readonly Field[]): Field | undefined =>
  fields.find(({ key }) => /^(name|title|topic|label)$/.test(key)) ??
  fields.find(({ key, type }) => type === "text" && key !== "id");

/** The time that puts a list's entries in order, if they have one. */
export const findTimeField = (fields: readonly Field[]): Field | undefined =>
  fields.find(
    (field) => field.type === "text" && field.isRequired && /moment|deadline|date/.test(field.holds ?? ""),
  );
