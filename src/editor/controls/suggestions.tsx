import { type ReactElement, useId } from "react";
import type { ControlProps } from "./control";

/** A line of text that offers the usual values and takes any other. */
export function SuggestionsControl({ field, value, onChange }: ControlProps): ReactElement {
  const list = useId();
  return (
    <div className="row">
      <input
        aria-label={field.label}
        className="wide"
        dir="auto"
        list={list}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={list}>
        {field.suggestions?.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </div>
  );
}
