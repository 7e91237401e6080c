import { type ReactElement, useMemo } from "react";
import type { Collection } from "../collections/collection";
import { makeLabel, findNameField, type TextField } from "../../content/model/field-tree";
import { type ControlProps, useForm } from "./control";

const LONG_TEXT = /^(text|description|about|note|tagline|standard)$/;
const MOST_SUGGESTIONS = 50;

/** A column whose values repeat, such as the rooms, offers them, so that one room is spelt one way. */
function suggestionsFor(
  { key, holds, keywords }: TextField,
  { fields, entries }: Collection,
): readonly string[] {
  if (holds === "timeZone") return Intl.supportedValuesOf("timeZone");
  if (keywords || key === findNameField(fields)?.key) return keywords ?? [];
  const values = entries().flatMap((entry) => (typeof entry[key] === "string" ? entry[key] : []));
  const distinct = [...new Set(values)];
  return distinct.length < values.length && distinct.length <= MOST_SUGGESTIONS ? distinct : [];
}

export function TextControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { collection } = useForm();
  const suggestions = useMemo(() => suggestionsFor(field, collection), [field, collection]);
  const shared = { ...input, dir: "auto", value, readOnly: field.isReadOnly };
  // A box of one line would drop the line breaks of a text that has them.
  if (LONG_TEXT.test(field.key) || value.includes("\n"))
    return <textarea {...shared} rows={3} onChange={({ target }) => onChange(target.value)} />;
  const isLink = field.holds === "link" || field.holds === "webAddress";
  return (
    <>
      <input
        {...shared}
        inputMode={isLink ? "url" : undefined}
        autoCapitalize={field.holds && "none"}
        autoComplete="off"
        list={suggestions.length > 0 ? `${input.id}-values` : undefined}
        onChange={({ target }) => onChange(target.value)}
      />
      {suggestions.length > 0 && (
        <datalist id={`${input.id}-values`}>
          {suggestions.map((text) => (
            <option
              key={text}
              value={text}
              label={text.includes("_") ? text.replaceAll("_", " ") : undefined}
            />
          ))}
        </datalist>
      )}
    </>
  );
}

export function ChoiceControl({ field, input, value, onChange }: ControlProps): ReactElement {
  return (
    <select {...input} value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{field.isRequired ? "Choose…" : "Not set"}</option>
      {[...new Set([...(field.options ?? []), value])].filter(Boolean).map((option) => (
        <option key={option} value={option}>
          {makeLabel(option).replaceAll("-", " ")}
        </option>
      ))}
    </select>
  );
}
