import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { recordOwnFiles } from "./prune";

const written = new Set<string>();

export const getPublicPath = (sitePath: string): string => path.join(path.resolve("public"), sitePath);

/**
 * Writes a file of the site. A later build that does not write it again removes it. The calls are synchronous because
 * a site has thousands of small files, and awaiting each takes longer than writing it.
 */
export function writePublicFile(sitePath: string, data: Uint8Array | string): void {
  written.add(sitePath);
  const file = getPublicPath(sitePath);
  // An unchanged file keeps its date, so that a tool that uploads changes passes over it.
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(data))) return;
  recordOwnFiles(getPublicPath("/"), [sitePath]);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, data);
}

/** The paths that this build has given to `writePublicFile`. */
export const listWrittenFiles = (): string[] => [...written];
