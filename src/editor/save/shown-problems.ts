import type { ContentFolder } from "../../content/folder";
import { ALL_SCHEMAS } from "../../content/model";
import type { Place } from "../../content/problem";
import { identify } from "../../content/read/json-file";
import { formAddress, listAddress, pageAddress } from "../addresses";
import { itemsFor } from "../collections/collection";
import { readValue } from "../collections/json-file";
import { labelOf } from "../collections/labels";
import { type Field, fieldOf } from "../forms/fields";
import { type Entry, isEntry, nameOf, type Value } from "../merge/values";
import { isText, textOf } from "./content-store";
import { fieldsIn, inFormWords } from "./form-words";
import { pageForm } from "./page-form";

/** A problem as an editor meets it: by the names in the forms, not by file and line. */
export interface ShownProblem {
  place: string;
  message: string;
  fix: string;
  /** The form or page on which it can be mended. */
  address?: string;
}

/** `near` has the fields that a message about the place is likely to name, the likeliest first. */
type Locator = (place: Place) => Pick<ShownProblem, "place" | "address"> & { near?: Field[] };

const stepsOf = (path = ""): (string | number)[] =>
  [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index ? Number(index) : key));

/** The labels and names along a path; undefined if it leads to a field that no form has. */
function labelsAlong(field: Field, value: Value, [step, ...rest]: (string | number)[]): string[] | undefined {
  if (step === undefined) return [];
  if (typeof step === "number" && field.type === "list") {
    const item = Array.isArray(value) ? value[step] : undefined;
    const inner = labelsAlong(field.item, item, rest);
    return inner && field.item.type === "object"
      ? [nameOf(field.item, item) || `Entry ${step + 1}`, ...inner]
      : inner;
  }
  const child = field.type === "object" ? field.fields.find(({ key }) => key === step) : undefined;
  const inner = child && labelsAlong(child, isEntry(value) ? value[step] : undefined, rest);
  return inner && [child.label, ...inner];
}

/** The field at a path, then those beside it, and so on outwards. */
function fieldsNear(field: Field, [step, ...rest]: (string | number)[]): Field[] {
  if (field.type === "list") return fieldsNear(field.item, rest);
  const child = field.type === "object" ? field.fields.find(({ key }) => key === step) : undefined;
  return [...(child ? [child, ...fieldsNear(child, rest)] : []), ...fieldsIn(field)];
}

function locatorOf(file: string, folder: ContentFolder): Locator {
  const year = /^\d{4}(?=\/)/.exec(file)?.[0];
  const bytes = folder.read(file);
  const asText: Locator = ({ line }) => ({
    place: line ? `${file}, line ${line}` : file || folder.name,
    address: isText(file)
      ? pageAddress("text", year, { file, line: String(line ?? 1) })
      : pageAddress(file.includes("/gallery/") ? "photos" : "files", year),
  });
  const form = pageForm(file, folder);
  if (form) return () => form;
  const kind = identify(file)?.kind;
  if (!kind || kind === "words" || !bytes) return asText;
  const field = fieldOf(ALL_SCHEMAS[kind], kind);
  const read = readValue(textOf(bytes), field);
  if (!read) return asText;
  const items = Array.isArray(read.value) ? itemsFor(read.value as Entry[]) : [];
  return (place) => {
    const steps = stepsOf(place.field);
    const labels = labelsAlong(field, read.value, steps);
    if (!labels?.length) return asText(place);
    return {
      place: [[labelOf(kind), year].filter(Boolean).join(" "), ...labels].join(" › "),
      address:
        field.type === "list" ? listAddress(year, kind, items[Number(steps[0])]) : formAddress(year, kind),
      near: fieldsNear(field, steps),
    };
  };
}

export function shownProblems(
  problems: readonly (Place & Pick<ShownProblem, "message" | "fix">)[],
  folder: ContentFolder,
): ShownProblem[] {
  const locators = new Map<string, Locator>();
  return problems.map(({ message, fix, ...place }) => {
    const locate = locators.get(place.file) ?? locatorOf(place.file, folder);
    locators.set(place.file, locate);
    const { near = [], ...located } = locate(place);
    return { ...located, message: inFormWords(message, near), fix: inFormWords(fix, near) };
  });
}
