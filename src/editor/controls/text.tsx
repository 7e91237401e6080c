import { type ReactElement, useMemo, useState } from "react";
import type { Collection } from "../collections/collection";
import { makeLabel, findNameField, type TextField } from "../../content/model/field-tree";
import { type ControlProps, useForm } from "./control";
import { askToConfirm } from "../shell/questions";

/** The id field. A saved id is locked at first, since links depend on it. */
export function IdControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { work } = useForm();
  const saved = work.base[work.at]?.[field.key];
  const [isUnlocked, setIsUnlocked] = useState(!saved || saved !== value);

  async function unlock(): Promise<void> {
    const warning = "Links and calendars that people already have depend on it.";
    setIsUnlocked(await askToConfirm(`Change the ${field.label.toLowerCase()}`, warning, "Change it"));
    document.getElementById(input.id)?.focus();
  }

  return (
    <div className="row">
      <input
        {...input}
        className="wide"
        value={value}
        readOnly={!isUnlocked}
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
      />
      {!isUnlocked && (
        <button type="button" onClick={() => void unlock()}>
          Change…
        </button>
      )}
    </div>
  );
}

export function ColourControl({ field, input, value, onChange }: ControlProps): ReactElement {
  // The browser's colour picker accepts only six hex digits, so "#abc" is expanded.
  const long = value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
  return (
    <div className="row">
      <input
        {...input}
        size={8}
        placeholder="Standard"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <input
        type="color"
        aria-label={`${field.label}: picker`}
        value={/^#[\da-f]{6}$/i.test(long) ? long : "#ffffff"}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

const LONG_TEXT = /^(text|description|about|note|tagline|standard)$/;
const MOST_SUGGESTIONS = 50;

/** Suggests the values that other entries have in this field, so that one room is not spelt in two ways. */
function listSuggestions(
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
  const suggestions = useMemo(() => listSuggestions(field, collection), [field, collection]);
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
