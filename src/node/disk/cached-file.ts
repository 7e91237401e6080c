import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";

/** Gatsby's workers may make the same file at once, and a build may be stopped at any moment. */
export async function writeWhole(file: string, data: Buffer | string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}.partial`;
  await writeFile(partial, data);
  await rename(partial, file);
}

/** A file's bytes, made first if it is not there. */
export async function readOrCreate(file: string, make: () => Promise<Buffer | string>): Promise<Buffer> {
  if (!existsSync(file)) await writeWhole(file, await make());
  return readFile(file);
}
