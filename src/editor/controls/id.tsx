import { type ReactElement, useState } from "react";
import { askToConfirm } from "../shell/questions";
import { type ControlProps, useForm } from "./control";

/** A saved id is locked, since links depend on it. The form proposes a new entry's. */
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
