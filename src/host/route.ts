import { findEntry } from "./find-entry";
import { HEADERS_FILE } from "./headers";

export type Route =
  /** `sitePath` is the decoded address without the prefix; `names` lead to its file. */
  | { kind: "file"; sitePath: string; names: string[] }
  | { kind: "redirect"; location: string }
  | { kind: "missing" };

/** The names in a path, the last one empty after a closing slash; nothing if the path cannot be read. */
function namesIn(path: string): string[] | undefined {
  if (!path.startsWith("/")) return undefined;
  try {
    return path.slice(1).split("/").map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

/** What a static host would answer to a request's target. */
export async function route(root: string, pathPrefix: string, target: string): Promise<Route> {
  const [path = ""] = target.split("?");
  const query = target.slice(path.length);
  const asked = namesIn(path);
  if (!asked) return { kind: "missing" };
  // Gatsby's script would take "/committee//" for the committee's page and draw that over the 404 page.
  if (path.endsWith("//")) {
    const single = path.replace(/\/+$/, "/");
    const found = await route(root, pathPrefix, single + query);
    return found.kind === "file" ? { kind: "redirect", location: single + query } : found;
  }

  if (pathPrefix && path === "/") return { kind: "redirect", location: `${pathPrefix}/${query}` };
  const prefix = namesIn(pathPrefix) ?? [];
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
