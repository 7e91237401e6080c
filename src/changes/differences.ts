// Describes what a past change did, field by field and line by line, for the editor's History.
import { diffIndices } from "node-diff3";
import { type Field, groupFields } from "../content/model/field-tree";
import type { PastChange } from "../lib/editor";
import { describeFile, readValue } from "./edits";
import { prepareToDecode } from "./lazy-decode";
import { pairWithBase } from "./pairing";
import type { Repository } from "./repository";
import { decodeFile, isText } from "./store";
import { parse } from "jsonc-parser";
import { type EntryValue, type FieldValue, getName, isSame, stripMarks, summarise } from "./values";

export interface Difference {
  file: string;
  /** The names and labels that lead to it inside the file. */
  place: string[];
  before: string;
  after: string;
}

type Found = Omit<Difference, "file">;

function compareLines(before: string, after: string, place: string[]): Found[] {
  return diffIndices(before.split("\n"), after.split("\n")).map(({ buffer1Content, buffer2Content }) => ({
    place,
    before: buffer1Content.join("\n").trim(),
    after: buffer2Content.join("\n").trim(),
  }));
}

function compareValues(field: Field, before: FieldValue, after: FieldValue, place: string[]): Found[] {
  if (isSame(before, after)) return [];
  if (field.type === "object")
    return field.fields.flatMap((child) => {
      const [old, fresh] = [before, after].map((entry) => (entry as EntryValue | undefined)?.[child.key]);
      return compareValues(child, old, fresh, [...place, child.label]);
    });
  if (field.type !== "list" || field.item.type !== "object")
    return compareLines(getName(field, before), getName(field, after), place);

  const { item } = field;
  const [old = [], fresh = []] = [before, after] as (FieldValue[] | undefined)[];
  const pairs = pairWithBase(stripMarks(fresh) as FieldValue[], old);
  const kept = new Set(pairs.values());
  const found = [
    ...old.flatMap((entry, at) => (kept.has(at) ? [] : { place, before: summarise(item, entry), after: "" })),
    ...fresh.flatMap((entry, at) =>
      pairs.has(at)
        ? compareValues(item, old[pairs.get(at) ?? 0], entry, [...place, getName(item, entry)])
        : { place, before: "", after: summarise(item, entry) },
    ),
  ];
  return found.length > 0
    ? found
    : [{ place: [...place, "Order"], before: getName(field, old), after: getName(field, fresh) }];
}

function compareTexts(file: string, before: string, after: string): Found[] {
  const isJson = file.endsWith(".json");
  const keys = isJson
    ? [before, after].flatMap((text) => Object.keys((parse(text) as object | undefined) ?? {}))
    : [];
  const field = isJson ? describeFile(file, keys) : groupFields([]);
  const [old, fresh] = isJson ? [readValue(before, field), readValue(after, field)] : [];
  return old && fresh ? compareValues(field, old.value, fresh.value, []) : compareLines(before, after, []);
}

export async function listDifferences(repository: Repository, change: PastChange): Promise<Difference[]> {
  async function readText(hash: string | undefined): Promise<string> {
    const bytes = hash ? await repository.readPast(hash) : new Uint8Array();
    await prepareToDecode(bytes);
    return decodeFile(bytes);
  }
  const differences: Difference[] = [];
  for (const { path: file, before, after } of await repository.listChangedFiles(change)) {
    const found = isText(file)
      ? compareTexts(file, await readText(before), await readText(after))
      : [
          {
            place: [],
            before: before ? "A file" : "",
            after: after ? (before ? "Another file" : "A file") : "",
          },
        ];
    for (const each of found) differences.push({ file, ...each });
  }
  return differences;
}
