import { z } from "zod";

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
  options?: readonly string[];
  isReadOnly?: boolean;
}

export interface ObjectField extends Common {
  type: "object";
  fields: readonly Field[];
}

export interface ListField extends Common {
  type: "list";
  item: Field;
}

/** A part of the content model, as much of it as a form needs. */
export type Field =
  TextField | ObjectField | ListField | (Common & { type: "number" | "flag"; isWhole?: boolean });

/** "joinUrl" reads "Join link". */
export function labelFrom(key: string): string {
  const words = key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.replace(/\burl\b/, "link").replace(/^./, (first) => first.toUpperCase());
}

export function fieldOf(schema: z.ZodType, key: string): Field {
  const isRequired = !(schema instanceof z.ZodOptional);
  const inner = schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;
  const { title, description, holds } = { ...inner.meta(), ...schema.meta() };
  const common = { key, label: title ?? labelFrom(key), hint: description, isRequired };

  if (inner instanceof z.ZodObject) {
    const fields = Object.entries(inner.shape).map(([name, child]) => fieldOf(child as z.ZodType, name));
    return { ...common, type: "object", fields };
  }
  if (inner instanceof z.ZodArray)
    return { ...common, type: "list", item: fieldOf(inner.element as z.ZodType, key) };
  if (inner instanceof z.ZodNumber) return { ...common, type: "number", isWhole: inner.isInt };
  if (inner instanceof z.ZodBoolean) return { ...common, type: "flag" };
  if (inner instanceof z.ZodEnum) return { ...common, type: "text", options: inner.options.map(String) };
  if (inner.def.type === "string") return { ...common, type: "text", holds: holds as string | undefined };
  throw new Error(`The editor has no form for "${key}", a field of type ${inner.def.type}.`);
}

/** The field by which people know an entry: its name or title. */
export const namingField = (fields: readonly Field[]): Field | undefined =>
  fields.find(({ key }) => /^(name|title|topic|label)$/.test(key)) ??
  fields.find(({ key, type }) => type === "text" && key !== "id");
