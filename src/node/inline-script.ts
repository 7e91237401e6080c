import path from "node:path";
import { buildSync } from "esbuild";

/** A script of src/inline, bundled and minified to stand in a page. */
export function inlineScript(name: "first-paint" | "load-scripts"): string {
  const { outputFiles } = buildSync({
    entryPoints: [path.resolve("src/inline", `${name}.ts`)],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2020",
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}
