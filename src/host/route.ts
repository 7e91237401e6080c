import { HEADERS_FILE } from "./headers";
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

export type Route =
  /** `sitePath` is the decoded address without the prefix; `names` lead to its file. */
  | { kind: "file"; sitePath: string; names: string[] }
  | { kind: "redirect"; location: string }
  | { kind: "missing" };

/** The names in a path, the last one empty after a closing slash; nothing if the path cannot be read. */
function splitPath(path: string): string[] | undefined {
  if (!path.startsWith("/")) return undefined;
  try {
    return path.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** What a static host would answer to a request's target. */
export async function resolveRequest(root: string, pathPrefix: string, target: string): Promise<Route> {
  const [path = ""] = target.split("?");
  const query = target.slice(path.length);
  const asked = splitPath(path);
  if (!asked) return { kind: "missing" };
  // Gatsby's script would take "/committee//" for the committee's page and draw that over the 404 page.
  if (path.endsWith("//")) {
    const single = path.replace(/\/+$/, "/");
    const found = await resolveRequest(root, pathPrefix, single + query);
    return found.kind === "file" ? { kind: "redirect", location: single + query } : found;
  }

  if (pathPrefix && path === "/") return { kind: "redirect", location: `${pathPrefix}/${query}` };
  const prefix = splitPath(pathPrefix) ?? [];
  if (prefix.some((name, index) => asked[index] !== name)) return { kind: "missing" };

  const inside = asked.slice(prefix.length);
  const sitePath = `/${inside.join("/")}`;
  if (sitePath === `/${HEADERS_FILE}`) return { kind: "missing" };

  const names = path.endsWith("/") ? [...inside.slice(0, -1), "index.html"] : inside;
  const entry = await findEntry(root, names);
  if (entry === "file") return { kind: "file", sitePath, names };
  if (entry === "folder" && (await findEntry(root, [...names, "index.html"])) === "file") {
    return { kind: "redirect", location: `${path}/${query}` };
  }
  return { kind: "missing" };
}
