import type { ReactElement } from "react";
import type { ImportOptions } from "../../../import/types";
import { LABELS, type PartProps } from "./shared";

/** Which column became which field, with a menu to change each. */
export function Columns({ plan, options, fieldLabel, onChange }: PartProps): ReactElement | null {
  if (plan.columns.length === 0) return null;

  function choose(letter: string, field: string): void {
    const others = (options.columns ?? []).filter(
      (chosen) => chosen.header !== letter && (!field || chosen.field !== field),
    );
    onChange({ ...options, columns: [...others, { field, header: letter }] });
  }

  return (
    <section aria-label="Columns">
      <h2>Columns</h2>
      <ul className="lines">
        {plan.columns.map(({ letter, header, example, field = "", isPrivate }) => (
          <li key={letter} className="row">
            <span className="wide">
              <strong dir="auto">{header || `Column ${letter}`}</strong>
              <span className="quiet example" dir="auto">
                {isPrivate && !field ? "Looks private" : example}
              </span>
            </span>
            <select
              aria-label={`Field for ${header || `column ${letter}`}`}
              className={field ? "used" : ""}
              value={field}
              onChange={({ target }) => choose(letter, target.value)}
            >
              <option value="">Left out</option>
              {plan.fields.map(({ name, required }) => (
                <option key={name} value={name}>
                  {fieldLabel(name) + (required ? " (needed)" : "")}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface TypedProps {
  label: string;
  value: string | number | undefined;
  example?: string;
  onChange(text: string | undefined): void;
}

/** A large sheet takes seconds to read, so it is read again only when the field is left. */
function Typed({ label, value = "", example, onChange }: TypedProps): ReactElement {
  return (
    <label className="field">
      {label}
      <input
        key={value}
        defaultValue={value}
        placeholder={example}
        onBlur={({ target }) =>
          target.value.trim() !== String(value) && onChange(target.value.trim() || undefined)
        }
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </label>
  );
}

export function Options({
  plan,
  options,
  fieldLabel,
  onChange,
  isProgramme,
}: PartProps & { isProgramme: boolean }): ReactElement {
  const change = (changed: ImportOptions): void => onChange({ ...options, ...changed });

  function setDefault(field: string, text: string | undefined): void {
    const { [field]: _, ...others } = options.set ?? {};
    change({ set: text ? { ...others, [field]: text } : others });
  }

  return (
    <>
      <label className="choice">
        <input
          type="checkbox"
          checked={options.replace ?? false}
          onChange={({ target }) => change({ replace: target.checked, cancelMissing: false })}
        />
        {LABELS.replace}
      </label>
      {isProgramme && (
        <label className="choice">
          <input
            type="checkbox"
            checked={options.cancelMissing ?? false}
            onChange={({ target }) => change({ cancelMissing: target.checked, replace: false })}
          />
          {LABELS.cancelMissing}
        </label>
      )}
      <details>
        <summary>How the file is read</summary>
        <div className="options">
          {plan.sheets.length > 1 && (
            <label className="field">
              {LABELS.sheet}
              <select
                value={options.sheets?.[0] ?? ""}
                onChange={({ target }) =>
                  change({ sheets: target.value ? [target.value] : undefined, columns: [] })
                }
              >
                <option value="">As found</option>
                {plan.sheets.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          )}
          <Typed
            label={LABELS.headerRow}
            value={options.headerRow}
            onChange={(text) => change({ headerRow: text && /^\d+$/.test(text) ? Number(text) : undefined })}
          />
          <Typed
            label={LABELS.timeZone}
            example="Europe/Lisbon"
            value={options.timeZone}
            onChange={(timeZone) => change({ timeZone })}
          />
          <label className="field">
            {LABELS.dateOrder}
            <select
              value={options.dateOrder ?? ""}
              onChange={({ target }) =>
                change({ dateOrder: (target.value || undefined) as ImportOptions["dateOrder"] })
              }
            >
              <option value="">As found</option>
              <option value="dmy">Day first</option>
              <option value="mdy">Month first</option>
            </select>
          </label>
          <Typed
            label={LABELS.encoding}
            example="windows-1250"
            value={options.encoding}
            onChange={(encoding) => change({ encoding })}
          />
        </div>
      </details>
      {plan.fields.length > 0 && (
        <details>
          <summary>{LABELS.set}</summary>
          <div className="options">
            {plan.fields.map(({ name }) => (
              <Typed
                key={name}
                label={fieldLabel(name)}
                value={options.set?.[name]}
                onChange={(text) => setDefault(name, text)}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
