import { type ReactElement, type ReactNode, useId, useState } from "react";
import type { Field } from "../../content/model/field-tree";
import type { Remark } from "../forms/remarks";
import { wordHint } from "../problems/wording";
import { type InputProps, useForm } from "./control";

const isWithin = (inner: string | undefined, path: string): boolean => `${inner}.`.startsWith(`${path}.`);

export function Remarks({ id, remarks }: { id?: string; remarks: readonly Remark[] }): ReactElement {
  return (
    <div id={id} aria-live="polite">
      {remarks.map(({ message, isError }, at) => (
        <p key={at} className={`remark ${isError ? "error" : ""}`}>
          {message}
        </p>
      ))}
    </div>
  );
}

export const Hint = ({ id, field }: { id?: string; field: Field }): ReactElement => (
  <p id={id} className="hint">
    {wordHint(field)}
  </p>
);

interface LabelledProps {
  field: Field;
  path: string;
  /** Hides the label and hint, for an item of a list that has its own. */
  isBare?: boolean;
  children(input: InputProps): ReactNode;
}

/** A control with its label, its hint, and what is wrong with its value. */
export function Labelled({ field, path, isBare, children }: LabelledProps): ReactElement {
  const id = useId();
  const remarks = useForm().remarks.filter((remark) => isWithin(remark.path, path));
  const input = {
    id,
    "aria-describedby": `${id}-hint ${id}-remarks`,
    "aria-invalid": remarks.some(({ isError }) => isError) || undefined,
    "aria-required": field.isRequired || undefined,
  };
  return (
    <div className={`form-field ${field.type} ${isBare ? "bare" : ""}`} data-path={path}>
      <div className="label">
        <label htmlFor={id}>{field.label}</label>
        {field.isRequired && <span aria-hidden>needed</span>}
      </div>
      <Hint id={`${id}-hint`} field={field} />
      {children(input)}
      <Remarks id={`${id}-remarks`} remarks={remarks} />
    </div>
  );
}

interface FoldProps {
  path: string;
  title: string;
  /** A short preview of the content, shown while it is collapsed. */
  summary?: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A part of a form that folds away. It opens by itself for a link or an error that leads into it. */
export function Fold({ path, title, summary, startsOpen = false, children }: FoldProps): ReactElement {
  const { remarks, target } = useForm();
  const [isOpen, setIsOpen] = useState(startsOpen);
  const isNeeded =
    isWithin(target, path) || remarks.some((remark) => remark.isError && isWithin(remark.path, path));
  const [wasNeeded, setWasNeeded] = useState(false);
  if (isNeeded !== wasNeeded) {
    setWasNeeded(isNeeded);
    if (isNeeded) setIsOpen(true);
  }
  return (
    <details
      className="fold"
      data-path={path}
      open={isOpen}
      onToggle={(event) => event.target === event.currentTarget && setIsOpen(event.currentTarget.open)}
    >
      <summary>
        <strong dir="auto">{title}</strong>
        <span dir="auto">{summary}</span>
      </summary>
      <div className="inside">
        {children}
        <Remarks remarks={remarks.filter((remark) => remark.path === path)} />
      </div>
    </details>
  );
}
