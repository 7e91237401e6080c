import { joinWords } from "../../content/wording";
import type { Collection } from "../collections/collection";
import { type EntryValue, isSame } from "../../changes/values";
import { findNameField, findTimeField } from "../../content/model/field-tree";

/** What a save does to an entry, in plain words. It is the commit's subject, and so the history's line. */
export function describeEdit(
  collection: Collection,
  before: EntryValue | undefined,
  after: EntryValue | undefined,
): string {
  const { fields, singular, label } = collection;
  const name = (entry: EntryValue = {}): string => `'${collection.describeEntry(entry).name}'`;
  if (!before) return `Added the ${singular} ${name(after)}`;
  if (!after) return `Removed the ${singular} ${name(before)}`;

  const changed = fields.filter(({ key }) => !isSame(before[key], after[key]));
  const [only] = changed.length === 1 ? changed : [];
  if (singular && only && only === findTimeField(fields)) {
    const [day = ""] = String(before[only.key]).split(/[ T]/);
    return `Moved ${name(after)} to ${String(after[only.key]).replace(`${day} `, "")}`;
  }
  if (singular && only && only === findNameField(fields)) return `Renamed ${name(before)} to ${name(after)}`;
  const labels = changed.map((field) => field.label);
  const what = labels.length > 3 ? `${labels.slice(0, 2).join(", ")} and more` : joinWords(labels);
  if (collection.language) return `Changed ${name(before)} in ${label}`;
  const year = /^\d{4}/.exec(collection.home)?.[0];
  return `Changed ${what} ${singular ? `of ${name(after)}` : `in ${[label, year].filter(Boolean).join(" ")}`}`;
}
