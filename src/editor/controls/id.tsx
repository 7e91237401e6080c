import { type ReactElement, useEffect, useState } from "react";
import { useNotice } from "../shell/notice";
import type { ControlProps } from "./control";

/** A new entry's id follows its name until the editor types one. A saved id is shown and left alone. */
export function IdControl({
  editor,
  collection,
  entry,
  isNew,
  field,
  value,
  onChange,
}: ControlProps): ReactElement {
  // A refused save may have shown that the proposed id is taken.
  useNotice();
  const [isTyped, setIsTyped] = useState(false);
  const [isUnlocked, setIsUnlocked] = useState(isNew || !value);
  const proposal =
    isNew && !isTyped ? collection.proposeId?.(entry, editor.forms.entriesOf(collection)) : undefined;
  useEffect(() => {
    if (proposal !== undefined && proposal !== value) onChange(proposal);
  }, [proposal, value, onChange]);

  function unlock(): void {
    setIsUnlocked(confirm("Links and calendars that people already have depend on this. Change it anyway?"));
  }

  return (
    <div className="row">
      <input
        aria-label={field.label}
        className="wide"
        value={value}
        readOnly={!isUnlocked}
        spellCheck={false}
        onChange={({ target }) => {
          setIsTyped(true);
          onChange(target.value);
        }}
      />
      {!isUnlocked && (
        <button type="button" onClick={unlock}>
          Change…
        </button>
      )}
    </div>
  );
}
