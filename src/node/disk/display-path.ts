import path from "node:path";
import { siteRoot } from "../settings";

/** A file as the terminal would open it: from the site's folder, or else in full. */
export function displayPath(dir: string, file = ""): string {
  const absolute = path.resolve(dir, file);
  const relative = path.relative(siteRoot(), absolute);
  return (relative.startsWith("..") ? absolute : relative || ".").replaceAll(path.sep, "/");
}
