import { readdir, readFile } from "node:fs/promises";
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

export interface StylePart {
  css: string;
  /** The first class of each selector. A page that is built with any of them gets the sheet. */
  classes: string[];
}

/** In `develop` a part comes before the shared sheet, and a browser orders layers by their first mention. */
const LAYER_ORDER = "@layer properties,theme,base,components,utilities;";

/** Compiles each sheet of src/styles/parts, which only some pages need. */
export async function compileStyleParts(): Promise<StylePart[]> {
  const parts: StylePart[] = [];
  for (const name of (await readdir(path.resolve("src/styles/parts"))).sort()) {
    if (!name.endsWith(".css")) continue;
    const sheet = postcss.parse(await compileStyles(`parts/${name}`));
    // The shared sheet already carries Tailwind's licence.
    sheet.walkComments((comment) => void comment.remove());
    const classes = new Set<string>();
    sheet.walkRules(({ selectors }) => {
      for (const selector of selectors) classes.add(/\.([a-z][\w-]*)/.exec(selector)?.[1] ?? "");
    });
    parts.push({ css: LAYER_ORDER + sheet.toString(), classes: [...classes].filter(Boolean) });
  }
  return parts;
}
