import type { ReactElement } from "react";
import type { ControlProps } from "./control";

export function ColourControl({ field, input, value, onChange }: ControlProps): ReactElement {
  // The browser's picker takes only six digits.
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
