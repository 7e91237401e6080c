import path from "node:path";

/** A file as the terminal would open it: from the working folder, or else in full. */
export function displayPath(dir: string, file = ""): string {
  const absolute = path.resolve(dir, file);
  const relative = path.relative(process.cwd(), absolute);
  return (relative.startsWith("..") ? absolute : relative || ".").replaceAll(path.sep, "/");
}
