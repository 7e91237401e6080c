import { HEADERS_FILE } from "./headers";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";

/**
 * Says whether the path segments `names` lead to a file or a folder under `root`. Each must appear in its folder's
 * listing. That makes the lookup case-sensitive on macOS and Windows too, and stops ".." from escaping the root.
 */
async function findEntry(root: string, names: readonly string[]): Promise<"file" | "folder" | undefined> {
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

/** Splits a URL path into decoded segments: "/a%20b/" gives ["a b", ""]. Returns undefined if it is malformed. */
function splitPath(path: string): string[] | undefined {
  if (!path.startsWith("/")) return undefined;
  try {
    return path.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** Decides what a static host would answer for a URL: a file, a redirect or "missing". */
export async function resolveRequest(root: string, pathPrefix: string, target: string): Promise<Route> {
  const [path = ""] = target.split("?");
  const query = target.slice(path.length);
  const asked = splitPath(path);
  if (!asked) return { kind: "missing" };
  // Redirect "/committee//". Otherwise Gatsby's script would render the committee's page on top of the 404 page.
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
