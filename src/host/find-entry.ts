import { readdir, stat } from "node:fs/promises";
import path from "node:path";

/**
 * What the names lead to under `root`. Each name must be in its folder's listing, so case counts on macOS and
 * Windows as it does on a host, and neither ".." nor a name with a separator in it can lead anywhere.
 */
export async function findEntry(
  root: string,
  names: readonly string[],
): Promise<"file" | "folder" | undefined> {
  let current = root;
  try {
    for (const name of names) {
      if (!(await readdir(current)).includes(name)) return undefined;
      current = path.join(current, name);
    }
    return (await stat(current)).isDirectory() ? "folder" : "file";
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw error;
  }
}
