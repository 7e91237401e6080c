import type { ReactElement } from "react";
import type { PartProps } from "./part";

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
