import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { recordOwnFiles } from "./prune";

const written = new Set<string>();

export const getPublicPath = (sitePath: string): string => path.join(path.resolve("public"), sitePath);

/** Writes a file of the site. A later build that does not write it again removes it. */
export async function writePublicFile(sitePath: string, data: Uint8Array | string): Promise<void> {
  written.add(sitePath);
  const file = getPublicPath(sitePath);
  // An unchanged file keeps its date, so that a tool that uploads changes passes over it.
  if ((await readFile(file).catch(() => undefined))?.equals(Buffer.from(data))) return;
  recordOwnFiles(getPublicPath("/"), [sitePath]);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, data);
}

/** The paths that this build has given to `writePublicFile`. */
export const listWrittenFiles = (): string[] => [...written];
