import type { Field as SveltiaField } from "@sveltia/cms";
import type { Collection } from "../collections/collection";
import { ITEM } from "../merge/values";
import { type Field, namingField, type TextField } from "./fields";

/** The hidden field that Sveltia shows for an entry in a list. */
export const SUMMARY = "_summary";

/** The same line as the pickers show it, where it is not read as Markdown. */
export const LABEL = "_label";

export const ORDER = "_order";

/** The list that a reference points into, by the field's `holds`. */
const REFERENCES: Record<string, string> = { speaker: "speakers", session: "schedule" };

/** Our own controls, by the field's `holds`. */
const CONTROLS: Record<string, string> = {
  id: "own-id",
  colour: "own-colour",
  image: "own-picture",
  date: "own-time",
  moment: "own-time",
  deadline: "own-time",
  opening: "own-time",
  closing: "own-time",
  markdown: "own-markdown",
  page: "own-markdown",
};

/** The collection that a form belongs to, and those that it may refer to. */
export interface Scope {
  collection: Collection;
  all: readonly Collection[];
}

const LONG_TEXT = /^(text|description|about|note|tagline)$/;
const MOST_SUGGESTIONS = 50;

/** A column whose values repeat, such as the rooms, offers them, so that one room is spelt one way. */
function repeatedValues(key: string, { fields, entries }: Collection): string[] {
  if (key === namingField(fields)?.key) return [];
  const values = entries.flatMap((entry) => (typeof entry[key] === "string" ? entry[key] : []));
  const distinct = [...new Set(values)];
  return distinct.length < values.length && distinct.length <= MOST_SUGGESTIONS ? distinct : [];
}

/** A picker by name. Sveltia's relation would hide an id that names nobody, and so the means to remove it. */
function referenceWidget(used: readonly string[], target: Collection): object {
  const names = new Map(target.entries.map((entry) => [String(entry.id), target.summaryOf(entry)]));
  const unknown = [...new Set(used.filter((id) => !names.has(id)))];
  if (unknown.length === 0) {
    const shown = { display_fields: [LABEL], search_fields: [LABEL] };
    return {
      widget: "relation",
      collection: target.name,
      value_field: "id",
      dropdown_threshold: 0,
      ...shown,
    };
  }
  const options = [...names, ...unknown.map((id) => [id, `${id} (not in the list)`])];
  return {
    widget: "select",
    dropdown_threshold: 0,
    options: options.map(([value, label]) => ({ value, label })),
  };
}

function textWidget({ key, holds = "", options, isReadOnly }: TextField, { collection, all }: Scope): object {
  if (isReadOnly) return { widget: "text", readonly: true };
  if (options) return { widget: "select", options };
  if (holds in CONTROLS) return { widget: CONTROLS[holds], holds, collection: collection.name };
  const target = all.find(({ name }) => name === REFERENCES[holds]);
  if (target)
    return referenceWidget(collection.entries.flatMap((entry) => entry[key] ?? []).map(String), target);
  if (LONG_TEXT.test(key)) return { widget: "text" };
  const suggestions =
    holds === "timeZone" ? Intl.supportedValuesOf("timeZone") : repeatedValues(key, collection);
  return suggestions.length > 0
    ? { widget: "own-suggestions", suggestions, collection: collection.name }
    : { widget: "string" };
}

function widgetOf(field: Field, scope: Scope): object {
  switch (field.type) {
    case "text":
      return textWidget(field, scope);
    case "number":
      return { widget: "number", value_type: field.isWhole ? "int" : "float" };
    case "flag":
      return { widget: "boolean" };
    case "object":
      return { widget: "object", fields: sveltiaFields(field.fields, scope) };
    case "list": {
      const { item } = field;
      if (item.type === "text" && scope.all.some(({ name }) => name === REFERENCES[item.holds ?? ""]))
        return { ...textWidget(item, scope), multiple: true };
      // An empty list is allowed wherever the model has one; the checks say if it is not.
      const list = { widget: "list", required: false, label_singular: "entry" };
      if (item.type !== "object")
        return { ...list, field: sveltiaFields([{ ...item, hint: undefined }], scope)[0] };
      const mark = { name: ITEM, widget: "hidden", default: "{{uuid}}" };
      const summary = `{{${namingField(item.fields)?.key}}}`;
      return { ...list, collapsed: true, summary, fields: [...sveltiaFields(item.fields, scope), mark] };
    }
  }
}

/** Sveltia reads a hint, and a list's line, as Markdown and HTML. A word joiner keeps a tag from being one. */
export const asPlainText = (text: string): string =>
  text.replace(/[\\`*_~[\]]/g, "\\$&").replace(/[<&]/g, "$&\u2060");

export function sveltiaFields(fields: readonly Field[], scope: Scope): SveltiaField[] {
  return fields.map(
    (field) =>
      ({
        name: field.key,
        label: field.label,
        hint: field.hint && asPlainText(field.hint),
        required: field.isRequired,
        ...widgetOf(field, scope),
      }) as SveltiaField,
  );
}
