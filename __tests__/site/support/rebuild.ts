import fs from "node:fs";
import path from "node:path";
import { buildAndKeep, filesIn, keptFolder, SITES } from "./sites";

// Builds of a copy of the edge content, each on what the last one left.

export const { workspace } = SITES.edge;
export const contentDir = keptFolder("edited-content");
export const env = { ...SITES.edge.env, CONTENT_DIR: contentDir };

export const rebuild = (name: string, settings: Record<string, string> = {}, args?: string[]) =>
  buildAndKeep(name, { ...env, ...settings }, { workspace, args });

/** Compiled code is kept, to save time. No node, query result, photo or page is. */
const COMPILED_CODE = ["webpack", ".parcel-cache"];

/** webpack's hash of its own run differs with what it took from its cache, though every bundle is the same. */
const COMPILATION_HASH = /(?<=webpackCompilationHash"?[:=]")\w+/;

/** Builds the same content from nothing, and lists the files in which `root` differs from that. */
export async function differencesFromCleanBuild(root: string, settings?: Record<string, string>) {
  const cached = fs
    .readdirSync(path.join(workspace, ".cache"))
    .filter((name) => !COMPILED_CODE.includes(name));
  for (const entry of ["public", ...cached.map((name) => `.cache/${name}`)])
    fs.rmSync(path.join(workspace, entry), { recursive: true });
  const clean = await rebuild("clean", settings);

  const bytes = (folder: string, file: string) =>
    fs.existsSync(path.join(folder, file)) &&
    fs.readFileSync(path.join(folder, file), "latin1").replace(COMPILATION_HASH, "");
  const files = new Set([...filesIn(root), ...filesIn(clean)]);
  return [...files].filter((file) => bytes(root, file) !== bytes(clean, file));
}
