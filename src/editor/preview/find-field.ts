// Finds the field behind something that was clicked in the preview. The pages carry no marks for this, since visitors
// would pay for them, so the clicked text or picture is looked up among the values of the content.
import { type EntryValue, type FieldValue, isEntry } from "../../changes/values";
import type { Field } from "../../content/model/field-tree";
import { baseName } from "../../content/read/file-names";
import { formAddress, listAddress } from "../addresses";
import { listFormKeys } from "../collections/collection";
import type { OpenEdition } from "../editor";
import { extendPath } from "../forms/remarks";

/** The form that the preview stands beside. */
export interface OpenForm {
  fields: readonly Field[];
  value: EntryValue;
  leadTo(path: string): void;
}

export interface Clicked {
  text?: string;
  /** The file of a picture. */
  picture?: string;
  isTime?: boolean;
}

export const keepLetters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

const TIMES = /^(moment|date|deadline)$/;

/** How well a text field matches: 3 for the same text, 2 for a text that holds it, 1 for a likely field, else 0. */
function scoreField(field: Field, value: FieldValue, { text = "", picture, isTime }: Clicked): number {
  if (field.type !== "text" || typeof value !== "string" || field.key === "id") return 0;
  if (picture) return value.includes(baseName(picture)) ? 3 : 0;
  if (isTime && TIMES.test(field.holds ?? "")) return 1;
  const [typed, wanted] = [keepLetters(value), keepLetters(text)];
  if (!wanted || (field.holds && !/^(markdown|page)$/.test(field.holds))) return 0;
  // A page may join several fields in one line, as in "Professor, Sample University".
  const isPart = text.split(/, | · /).some((part) => keepLetters(part) === typed);
  return typed === wanted ? 3 : isPart || (wanted.length >= 8 && typed.includes(wanted)) ? 2 : 0;
}

interface Match {
  score: number;
  path: string;
}

const NONE: Match = { score: 0, path: "" };

const chooseBest = <T extends Match>(matches: readonly T[]): T | undefined =>
  matches.reduce<T | undefined>(
    (best, match) => (match.score > (best?.score ?? 0) ? match : best),
    undefined,
  );

function matchValue(field: Field, value: FieldValue, path: string, clicked: Clicked): Match {
  if (field.type === "list" && Array.isArray(value))
    return (
      chooseBest(value.map((item, at) => matchValue(field.item, item, extendPath(path, at), clicked))) ?? NONE
    );
  if (field.type === "object" && isEntry(value)) return matchFields(field.fields, value, path, clicked);
  return { score: scoreField(field, value, clicked), path };
}

const matchFields = (fields: readonly Field[], entry: EntryValue, path: string, clicked: Clicked): Match =>
  chooseBest(
    fields.map((field) => matchValue(field, entry[field.key], extendPath(path, field.key), clicked)),
  ) ?? NONE;

/**
 * Finds where to edit what was clicked in the preview. That is either the path of a field in the open form, or the
 * address of another form.
 */
export function findField(
  { year, collections }: OpenEdition,
  form: OpenForm | undefined,
  clicked: Clicked,
): { path: string; address?: string } | undefined {
  const own = form ? matchFields(form.fields, form.value, "", clicked) : NONE;
  // The open form wins a tie, and even a partial match there beats the same words elsewhere.
  if (own.score >= 2) return own;
  const others = collections.flatMap(({ name, singular, fields, entries }) => {
    const keys = singular ? listFormKeys(entries()) : [];
    return entries().flatMap((entry, at) => {
      const match = matchFields(fields, entry, "", { ...clicked, isTime: false });
      // A phrase of the site's own is found by its standard words, and changed in the field below them.
      const field = name === "words" ? "text" : match.path;
      const address = (): string =>
        singular ? listAddress(year, name, keys[at], { field }) : formAddress(year, name, field);
      return match.score > 0 ? { ...match, address: address() } : [];
    });
  });
  return chooseBest(others) ?? (own.score > 0 ? own : undefined);
}
