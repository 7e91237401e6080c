// An undo is an edit like any other: its base is what a past change made, and it wants what was there before.
import { parse } from "jsonc-parser";
import type { ChangedFile, PastChange } from "../lib/editor";
import { describeFile, type Edit, parseFile } from "./edits";
import { prepareToDecode } from "./lazy-decode";
import type { Plan } from "./save";
import { type ContentStore, decodeFile, isText } from "./store";
import { isEntry, readNode, SOURCE, stripMarks } from "./values";

/** Undoes a change to a JSON file field by field. Returns undefined if one of the three versions is broken. */
function undoInJson(file: string, before: string, after: string, present: string): Edit | undefined {
  const field = describeFile(
    file,
    [before, after].flatMap((text) => Object.keys((parse(text) as object | undefined) ?? {})),
  );
  const [old, made, now] = [before, after, present].map((text) => parseFile(text, field));
  if (!old || !made || !now) return undefined;
  const wanted = stripMarks(readNode(field, old.root, old.text));
  const hasEveryEntry = Array.isArray(wanted) && wanted.length === old.root.children?.length;
  if (hasEveryEntry)
    old.root.children?.forEach(({ offset, length }, at) => {
      if (isEntry(wanted[at])) wanted[at][SOURCE] = old.text.slice(offset, offset + length);
    });
  return { kind: "json", file, base: readNode(field, made.root, made.text), wanted };
}

async function undoInFile(
  store: ContentStore,
  { path: file, before, after }: ChangedFile,
  read: (hash: string) => Promise<Uint8Array>,
): Promise<Edit> {
  // A file that nobody has touched since is restored byte for byte.
  const isUntouched = after ? await store.has(file, after) : !store.snapshot.files.has(file);
  if (isUntouched || !isText(file))
    return { kind: "file", file, base: after, wanted: before ? await read(before) : null };
  const readText = async (hash?: string): Promise<string | undefined> => hash && decodeFile(await read(hash));
  const [wanted, base, present] = [await readText(before), await readText(after), store.text(file)];
  const isJson = file.endsWith(".json") && present !== undefined;
  return (
    (isJson && undoInJson(file, wanted ?? "", base ?? "", present)) || { kind: "text", file, base, wanted }
  );
}

/** The plan that takes one past change out of the content, and leaves the later ones alone. */
export async function planUndo(store: ContentStore, change: PastChange): Promise<Plan> {
  const files = await store.repository.listChangedFiles(change);
  const fetched = new Map<string, Uint8Array>();
  async function read(hash: string, file: string): Promise<Uint8Array> {
    const bytes = fetched.get(hash) ?? (await store.repository.readPast(hash));
    if (isText(file)) await prepareToDecode(bytes);
    fetched.set(hash, bytes);
    return bytes;
  }
  return async () => {
    const edits: Edit[] = [];
    for (const file of files) edits.push(await undoInFile(store, file, (hash) => read(hash, file.path)));
    return edits;
  };
}
