import type { ReactElement } from "react";
import type { ControlProps } from "./control";

/** Sveltia's own picker empties a colour of three digits, such as "#023", as soon as it is shown. */
export function ColourControl({ field, value, onChange }: ControlProps): ReactElement {
  const long = value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
  return (
    <div className="row">
      <input
        aria-label={field.label}
        size={8}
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
