import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import type Tailwind from "@tailwindcss/postcss";
import postcss from "postcss";
import { browserFloor } from "./browser-floor";

/** Compiles a file of src/styles outside webpack, which would merge it into the one sheet that every page gets. */
export async function compileStyles(name: string): Promise<string> {
  // Tailwind is slow to load, so it loads only here. Parcel, which compiles the build hooks, would break an import().
  const tailwind = createRequire(path.resolve("package.json"))("@tailwindcss/postcss") as typeof Tailwind;
  const from = path.resolve("src/styles", name);
  const plugins = [tailwind({ optimize: true }), browserFloor];
  return (await postcss(plugins).process(await readFile(from, "utf8"), { from })).css;
}
