import { existsSync } from "node:fs";
import path from "node:path";

/** The little that the journeys ask of a browser. Clicks and keys are real ones. */
export interface Driver {
  open(url: string, size: { width: number; height: number }): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The first of `names` on the PATH, or the file that `setting` names. A missing browser fails the tests. */
export function findProgram(names: string[], setting: string, debianPackage: string) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const places = process.env[setting]
    ? [process.env[setting]]
    : names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  throw new Error(
    `${names[0]} was not found. Install it (on Debian: sudo apt-get install ${debianPackage}), or set ${setting}.`,
  );
}
