import { readDeadline } from "../../content/time";
import { isEntry, isSame, type FieldValue } from "../../changes/values";
import type { ShownProblem } from "../problems/shown-problems";
import type { Field, ObjectField } from "../../content/model/field-tree";

/** What the form itself says of a field, beside what the checks of the whole content say. */
export type Remark = Pick<ShownProblem, "message" | "isError"> & {
  path: string;
  label: string;
  isMissing?: boolean;
};

export const extendPath = (path: string, step: string | number): string =>
  path ? `${path}.${step}` : String(step);

interface Clock {
  now: number;
  zone: string;
}

const DOUBLED_START = /\bhttps?:\/\/\s*https?:?\/\//i;

/** Warns of a closing time in the past, but only if the editor has just changed that time or the text that it ends. */
function warnOfPastTimes(
  field: ObjectField,
  shown: FieldValue,
  value: FieldValue,
  path: string,
  { now, zone }: Clock,
): Remark[] {
  if (!isEntry(value)) return [];
  const isNew = (key: string): boolean => !isSame(isEntry(shown) ? shown[key] : undefined, value[key]);
  return field.fields.flatMap((child) => {
    const { key, label } = child;
    const end = child.type === "text" && child.holds === "closing" && readDeadline(String(value[key]), zone);
    const subject = key.replace(/Until$/, "");
    if (!end || end.until > now || !value[subject] || !(isNew(key) || isNew(subject))) return [];
    return {
      path: extendPath(path, key),
      label,
      message: "This time has passed, so visitors will not see it. Move it or clear it.",
    };
  });
}

/**
 * Lists the form's own remarks on a field. `value` is the cleaned value, and `shown` the value when the form
 * opened.
 */
export function listRemarks(
  field: Field,
  shown: FieldValue,
  value: FieldValue,
  clock: Clock,
  path = "",
): Remark[] {
  const { label } = field;
  if (field.type === "object") {
    if (!isEntry(value)) return [];
    const inner = field.fields.flatMap((child) =>
      listRemarks(
        child,
        isEntry(shown) ? shown[child.key] : undefined,
        value[child.key],
        clock,
        extendPath(path, child.key),
      ),
    );
    return [...inner, ...warnOfPastTimes(field, shown, value, path, clock)];
  }
  if (field.type === "list") {
    const old = Array.isArray(shown) ? shown : [];
    return (Array.isArray(value) ? value : []).flatMap((item, at) =>
      old.some((each) => isSame(each, item))
        ? []
        : listRemarks(field.item, undefined, item, clock, extendPath(path, at)),
    );
  }
  if (value === undefined && field.isRequired && field.type !== "flag")
    return [{ path, label, message: "Fill this in.", isError: true, isMissing: true }];
  if (value !== shown && DOUBLED_START.test(String(value)))
    return [{ path, label, message: 'A link starts with "https://" twice. Remove one.', isError: true }];
  return [];
}
