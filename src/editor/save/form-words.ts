import { ALL_SCHEMAS, type FileKind } from "../../content/model";
import { labelOf } from "../collections/labels";
import { type Field, fieldOf } from "../forms/fields";

const NAMED_FILE = /(?<= (?:in|to|from) )(\w+)\.json\b/g;

const isKind = (name = ""): name is FileKind => Object.hasOwn(ALL_SCHEMAS, name);

/** The fields inside one, the outer before the inner. */
export function fieldsIn(field: Field): Field[] {
  if (field.type === "list") return fieldsIn(field.item);
  return field.type === "object" ? [...field.fields, ...field.fields.flatMap(fieldsIn)] : [];
}

/**
 * An editor knows "Speakers" and "Menu", not speakers.json and "navigation". A key is looked for in the files that
 * the text names, after the fields that are `near` the problem.
 */
export function inFormWords(text: string, near: readonly Field[]): string {
  const named = [...text.matchAll(NAMED_FILE)].map(([, name]) => name).filter(isKind);
  const fields = [...near, ...named.flatMap((kind) => fieldsIn(fieldOf(ALL_SCHEMAS[kind], kind)))];
  return text
    .replace(NAMED_FILE, (file, name: string) => (isKind(name) ? labelOf(name) : file))
    .replace(
      /"(\w+)"(?!:)/g,
      (_, word: string) => `"${fields.find(({ key }) => key === word)?.label ?? word}"`,
    );
}
