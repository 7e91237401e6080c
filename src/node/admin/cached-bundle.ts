import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { hashFolders } from "../gatsby/code-digest";
import { bundleEditor, type EditorBundle } from "./bundle";

const CACHE = path.resolve(".cache/editor-bundle");

async function keep(bytes: Uint8Array): Promise<void> {
  const draft = `${CACHE}.${process.pid}`;
  await mkdir(path.dirname(CACHE), { recursive: true });
  await writeFile(draft, bytes);
  await rename(draft, CACHE);
}

/** Bundling takes seconds, and an edit of the content changes nothing in it. */
export async function cachedBundle(): Promise<EditorBundle> {
  const key = hashFolders("src", "package.json");
  const cached = await readFile(CACHE)
    .then((bytes) => deserialize(bytes) as EditorBundle & { key: string })
    .catch(() => undefined);
  if (cached?.key === key) return cached;

  const bundle = await bundleEditor();
  // Gatsby may be emptying .cache at this moment, which costs only the next start its speed.
  await keep(serialize({ ...bundle, key })).catch(() => undefined);
  return bundle;
}
