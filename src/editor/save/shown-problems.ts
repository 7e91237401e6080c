import { getLocation } from "jsonc-parser";
import { memoise } from "../../lib/util/memoise";
import type { ContentFolder } from "../../content/folder";
import { ALL_SCHEMAS } from "../../content/model";
import type { SourceLocation } from "../../content/problem";
import { baseName } from "../../content/read/file-names";
import { identify } from "../../content/read/json-file";
import { quote } from "../../content/wording";
import { formAddress, listAddress, pageAddress, searchAddress } from "../addresses";
import { listFormKeys } from "../collections/collection";
import { readValue } from "../../changes/edits";
import { getFileLabel } from "../collections/labels";
import { type Field, describeSchema, listNestedFields } from "../../content/model/field-tree";
import { type EntryValue, isEntry, getName, type FieldValue } from "../../changes/values";
import { isText, decodeFile } from "../../changes/store";
import { inFormWords } from "./form-words";
import { pageForm } from "./page-form";

/** A problem as an editor meets it: by the names in the forms, not by file and line. */
export interface ShownProblem {
  place: string;
  message: string;
  fix: string;
  /** The form or page on which it can be mended. */
  address?: string;
  isError?: boolean;
  file?: string;
  /** The entry of a list that it is in, and the others that its message names. */
  entry?: EntryValue;
  others?: EntryValue[];
  /** The way to its field inside the form, such as "links.0.url". */
  path?: string;
}

type Steps = (string | number)[];

type Found = SourceLocation & Pick<ShownProblem, "message" | "fix"> & { severity?: string };

type Locator = (problem: Found) => ShownProblem;

/** "the one on line 20", and the like. */
const LINE = /(,? |^)(the (?:one|entry) |^The \w+ )?on line (\d+)/g;

const stepsOf = (path = ""): Steps =>
  [...path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index ? Number(index) : key));

/** The labels and names along a path; undefined if it leads to a field that no form has. */
function labelsAlong(field: Field, value: FieldValue, [step, ...rest]: Steps): string[] | undefined {
  if (step === undefined) return [];
  if (typeof step === "number" && field.type === "list") {
    const item = Array.isArray(value) ? value[step] : undefined;
    const inner = labelsAlong(field.item, item, rest);
    return inner && field.item.type === "object"
      ? [getName(field.item, item) || `Entry ${step + 1}`, ...inner]
      : inner;
  }
  const child = field.type === "object" ? field.fields.find(({ key }) => key === step) : undefined;
  const inner = child && labelsAlong(child, isEntry(value) ? value[step] : undefined, rest);
  return inner && [child.label, ...inner];
}

/** The field at a path, then those beside it, and so on outwards. */
function fieldsNear(field: Field, [step, ...rest]: Steps): Field[] {
  if (field.type === "list") return fieldsNear(field.item, rest);
  const child = field.type === "object" ? field.fields.find(({ key }) => key === step) : undefined;
  return [...(child ? [child, ...fieldsNear(child, rest)] : []), ...listNestedFields(field)];
}

/** The outermost entry of a list along a path, with its name. */
function entryAlong(
  field: Field,
  value: FieldValue,
  [step, ...rest]: Steps,
): { entry: EntryValue; name: string } | undefined {
  const item = field.type === "list" && Array.isArray(value) ? value[Number(step)] : undefined;
  if (field.type === "list")
    return isEntry(item) ? { entry: item, name: getName(field.item, item) } : undefined;
  const child = field.type === "object" ? field.fields.find(({ key }) => key === step) : undefined;
  return child && isEntry(value) ? entryAlong(child, value[child.key], rest) : undefined;
}

function formLocator(file: string, text: string, year: string | undefined, asText: Locator): Locator {
  const kind = identify(file)?.kind;
  const field = kind && describeSchema(ALL_SCHEMAS[kind], kind);
  const read = field && readValue(text, field);
  if (!kind || !field || !read) return asText;
  const items = Array.isArray(read.value) ? listFormKeys(read.value as EntryValue[]) : [];
  const lineStarts = memoise(() => [
    0,
    ...[...text.matchAll(/\n[ \t]*/g)].map((found) => found.index + found[0].length),
  ]);
  const stepsOnLine = (line: number): Steps => getLocation(text, (lineStarts()[line - 1] ?? 0) + 1).path;

  return (problem) => {
    // A key of the site's words has dots of its own.
    const steps = kind === "words" ? [problem.field ?? ""] : stepsOf(problem.field);
    const labels = labelsAlong(field, read.value, steps);
    if (!labels?.length) return asText(problem);
    const others: EntryValue[] = [];
    const inWords = (words: string): string =>
      inFormWords(words, fieldsNear(field, steps)).replace(
        LINE,
        (_, gap: string, subject: string | undefined, line: string) => {
          const other = entryAlong(field, read.value, stepsOnLine(Number(line)));
          if (other) others.push(other.entry);
          return `${gap}${subject ? "" : "in "}${other ? quote(other.name) : "another entry"}`;
        },
      );
    // Finding a line's entry takes a pass over the file, so it waits until the words are shown.
    const words = memoise(() => ({ message: inWords(problem.message), fix: inWords(problem.fix), others }));
    const isList = field.type === "list";
    const path = kind === "words" ? "text" : steps.slice(isList ? 1 : 0).join(".");
    const item = isList ? items[Number(steps[0])] : undefined;
    return {
      place: [[getFileLabel(kind), year].filter(Boolean).join(" "), ...labels].join(" › "),
      address:
        kind === "words"
          ? searchAddress(year, String(steps[0]))
          : item
            ? listAddress(year, kind, item, path ? { field: path } : {})
            : formAddress(year, kind, path),
      entry: isList ? entryAlong(field, read.value, steps)?.entry : undefined,
      path,
      get message() {
        return words().message;
      },
      get fix() {
        return words().fix;
      },
      get others() {
        return words().others;
      },
    };
  };
}

function locatorOf(file: string, folder: ContentFolder): Locator {
  const year = /^\d{4}(?=\/)/.exec(file)?.[0];
  const form = pageForm(file, folder);
  if (form)
    return ({ message, fix }) => ({
      ...form,
      path: "text",
      message: inFormWords(message),
      fix: inFormWords(fix),
    });

  const kind = identify(file)?.kind;
  const isPhoto = file.includes("/gallery/");
  const part = [kind ? getFileLabel(kind) : isPhoto ? "Photos" : "Files", year].filter(Boolean).join(" ");
  // What was broken by hand is mended as text, so its message keeps the words of the text.
  const asText: Locator = ({ line = 1, message, fix }) => ({
    place: `${part} › ${kind ? "As text" : baseName(file) || "All"}`,
    address: isText(file)
      ? pageAddress("text", year, { file, line: String(line) })
      : pageAddress(isPhoto ? "photos" : "files", year),
    message: kind ? message : inFormWords(message),
    fix: kind ? fix : inFormWords(fix),
  });
  const bytes = kind && folder.read(file);
  return bytes ? formLocator(file, decodeFile(bytes), year, asText) : asText;
}

export function shownProblems(problems: readonly Found[], folder: ContentFolder): ShownProblem[] {
  const locators = new Map<string, Locator>();
  return problems.map((problem) => {
    const locate = locators.get(problem.file) ?? locatorOf(problem.file, folder);
    locators.set(problem.file, locate);
    return Object.assign(locate(problem), { file: problem.file, isError: problem.severity === "error" });
  });
}
