import * as z from "zod";

interface Common {
  key: string;
  label: string;
  hint?: string;
  isRequired: boolean;
}

export interface TextField extends Common {
  type: "text";
  /** The model's `holds` metadata, which chooses the control. */
  holds?: string;
  /** How large a picture shows. */
  use?: string;
  /** The only values that it takes. */
  options?: readonly string[];
  /** Words that it takes beside any other text, such as "none" in place of a picture. */
  keywords?: readonly string[];
  isReadOnly?: boolean;
}

export interface ObjectField extends Common {
  type: "object";
  fields: readonly Field[];
}

export interface ListField extends Common {
  type: "list";
  item: Field;
  /** The items that the site uses while the list is empty. The form starts from them. */
  usual?: readonly Record<string, string>[];
}

export interface FlagField extends Common {
  type: "flag";
  /** Switched off, it means something else than when it is not set. */
  canBeOff?: boolean;
}

/** A part of the content model, as much of it as a form needs. */
export type Field =
  TextField | ObjectField | ListField | (Common & { type: "number"; isWhole: boolean }) | FlagField;

/** "joinUrl" reads "Join link". */
export function makeLabel(key: string): string {
  const words = key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.replace(/\burl\b/, "link").replace(/^./, (first) => first.toUpperCase());
}

/** One form for all the branches of a union. The checks say whether what was filled in suits a branch. */
function joinBranches(branches: readonly Field[], common: Common): Field {
  const texts = branches.filter((branch) => branch.type === "text");
  if (texts.length === branches.length) {
    const words = texts.flatMap(({ options = [] }) => options);
    const free = texts.find(({ options }) => !options);
    return free ? { ...free, ...common, keywords: words } : { ...common, type: "text", options: words };
  }
  const objects = branches.filter((branch) => branch.type === "object");
  if (objects.length < branches.length)
    throw new Error(`The editor has no form for "${common.key}", a mixed union.`);
  const byKey = new Map(objects.flatMap(({ fields }) => fields.map((field) => [field.key, field])));
  return {
    ...common,
    type: "object",
    fields: [...byKey.values()].map((field) => ({ ...field, isRequired: false })),
  };
}

export function describeSchema(schema: z.ZodType, key: string): Field {
  const isRequired = !(schema instanceof z.ZodOptional);
  const inner = schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;
  const meta = { ...inner.meta(), ...schema.meta() };
  const { use, keywords } = meta as Pick<TextField, "use" | "keywords">;
  const holds = meta.asPage ? "page" : (meta.holds as string | undefined);
  const common = { key, label: meta.title ?? makeLabel(key), hint: meta.description, isRequired };
  const partOf = (part: unknown, name = key): Field => describeSchema(part as z.ZodType, name);

  if (inner instanceof z.ZodObject)
    return {
      ...common,
      type: "object",
      fields: Object.entries(inner.shape).map(([name, part]) => partOf(part, name)),
    };
  if (inner instanceof z.ZodArray)
    return {
      ...common,
      type: "list",
      item: partOf(inner.element),
      usual: meta.default as ListField["usual"],
    };
  if (inner instanceof z.ZodUnion)
    return joinBranches(
      inner.options.map((option) => partOf(option)),
      common,
    );
  if (inner instanceof z.ZodNumber) return { ...common, type: "number", isWhole: inner.isInt };
  if (inner instanceof z.ZodBoolean) return { ...common, type: "flag", canBeOff: meta.canBeOff === true };
  if (inner instanceof z.ZodEnum) return { ...common, type: "text", options: inner.options.map(String) };
  if (inner instanceof z.ZodLiteral)
    return { ...common, type: "text", options: [...inner.values].map(String) };
  if (inner.def.type === "string") return { ...common, type: "text", holds, use, keywords };
  throw new Error(`The editor has no form for "${key}", a field of type ${inner.def.type}.`);
}

/** Some fields as the whole of a form. */
export const groupFields = (fields: readonly Field[]): ObjectField => ({
  type: "object",
  key: "",
  label: "",
  isRequired: true,
  fields,
});

/** The fields inside one, the outer before the inner. */
export function listNestedFields(field: Field): Field[] {
  if (field.type === "list") return listNestedFields(field.item);
  return field.type === "object" ? [...field.fields, ...field.fields.flatMap(listNestedFields)] : [];
}

/** The field by which people know an entry: its name or title. */
export const findNameField = (fields: readonly Field[]): Field | undefined =>
  fields.find(({ key }) => /^(name|title|topic|label)$/.test(key)) ??
  fields.find(({ key, type }) => type === "text" && key !== "id");

/** The time that puts a list's entries in order, if they have one. */
export const findTimeField = (fields: readonly Field[]): Field | undefined =>
  fields.find(
    (field) => field.type === "text" && field.isRequired && /moment|deadline|date/.test(field.holds ?? ""),
  );
