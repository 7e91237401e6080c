import type { Node } from "jsonc-parser";
import type { FileChange } from "../../content/folder";
import { ALL_SCHEMAS } from "../../content/model";
import { baseName } from "../../content/read/file-names";
import { identify } from "../../content/read/json-file";
import type { ChangedFile, PastChange } from "../../lib/editor";
import { mergeInto, parsed } from "../collections/json-file";
import { type Field, fieldOf } from "../forms/fields";
import { type ContentStore, isText, textOf } from "../save/content-store";
import { prepareToDecode } from "../save/decode";
import type { Plan } from "../save/save";
import { mergeLines } from "./lines";
import { pairInFile } from "./pairing";
import type { Ask } from "./questions";
import { isEntry, ITEM, SOURCE, type Value, valueOfNode } from "./values";

/** `before`, marked as if a form that showed `after` had been edited into it. */
function asEditOf(field: Field, before: Value, after: Value, sourceAt?: (at: number) => string): Value {
  if (field.type === "object" && isEntry(before) && isEntry(after)) {
    const parts = field.fields.map((part) => [part.key, asEditOf(part, before[part.key], after[part.key])]);
    return { ...Object.fromEntries(parts), [ITEM]: after[ITEM] };
  }
  if (field.type !== "list" || field.item.type !== "object" || !Array.isArray(before)) return before;
  const made = Array.isArray(after) ? after : [];
  const pairs = pairInFile(before, made);
  const taken = new Set(pairs.values());
  const [gone, come] = [
    [...before.keys()].filter((at) => !pairs.has(at)),
    [...made.keys()].filter((at) => !taken.has(at)),
  ];
  // One entry gone and one come is one entry changed. With more, which became which would be a guess.
  if (gone.length === 1 && come.length === 1) pairs.set(gone[0] as number, come[0] as number);
  return before.map((item, at) => {
    const other = made[pairs.get(at) ?? -1];
    return other
      ? asEditOf(field.item, item, other)
      : { ...(item as object), [ITEM]: `back ${at}`, [SOURCE]: sourceAt?.(at) };
  });
}

/** Takes a change out of a JSON file that has changed since; undefined if no form can read the three versions. */
function undoInJson(
  store: ContentStore,
  path: string,
  before: string,
  after: string,
  ask: Ask,
): FileChange[] | undefined {
  const kind = identify(path)?.kind;
  const field = kind && fieldOf(ALL_SCHEMAS[kind], kind);
  const [old, made, now] = [before, after, store.text(path) ?? ""].map(
    (text) => field && parsed(text, field),
  );
  if (!field || !old || !made || !now) return undefined;
  const sourceAt = (at: number): string => {
    const { offset, length } = old.root.children?.[at] as Node;
    return old.text.slice(offset, offset + length);
  };
  const shown = valueOfNode(field, made.root, made.text);
  const saved = asEditOf(field, valueOfNode(field, old.root, old.text), shown, sourceAt);
  return mergeInto(store, path, field, { shown, saved }, ask);
}

type Read = (hash: string | undefined) => Promise<Uint8Array | null>;

async function undoInFile(
  store: ContentStore,
  { path, before, after }: ChangedFile,
  read: Read,
  ask: Ask,
): Promise<FileChange[]> {
  const isAt = async (hash?: string): Promise<boolean> =>
    hash ? store.has(path, hash) : !store.snapshot.files.has(path);
  if (await isAt(after)) return [{ file: path, data: await read(before) }];
  if (await isAt(before)) return [];
  if (isText(path) && store.snapshot.files.has(path)) {
    const [old = "", made = ""] = [await read(before), await read(after)].map((bytes) =>
      bytes ? textOf(bytes) : "",
    );
    const inJson = undoInJson(store, path, old, made, ask);
    if (inJson) return inJson;
    const text = before && after && mergeLines(made, old, store.text(path));
    if (text) return [store.rewrite(path, text)];
  }
  const answer = ask({
    place: [baseName(path).replace(/\.(md|json)$/, "")],
    text: "This has been changed again since, and the two changes cannot be taken apart.",
    options: { keep: "Leave it as it is now", undo: "Undo the later change too" },
  });
  return answer === "undo" ? [{ file: path, data: await read(before) }] : [];
}

/** Takes one past change out of the content, and leaves the later ones alone. */
export async function planUndo(store: ContentStore, change: PastChange): Promise<Plan> {
  const files = await store.repository.filesOf(change);
  const fetched = new Map<string, Uint8Array>();
  const read: Read = async (hash) => {
    if (!hash) return null;
    const bytes = fetched.get(hash) ?? (await store.repository.readPast(hash));
    fetched.set(hash, bytes);
    return bytes;
  };
  for (const { before, after } of files.filter(({ path }) => isText(path)))
    for (const bytes of [await read(before), await read(after)]) if (bytes) await prepareToDecode(bytes);

  return async (ask) => {
    const changes: FileChange[] = [];
    // On disk the files were written in an order that is valid at every step, so they go back in reverse.
    for (const file of files.toReversed()) changes.push(...(await undoInFile(store, file, read, ask)));
    return changes;
  };
}
