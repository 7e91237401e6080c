import type { Compiler } from "webpack";

let emitted: string[] | undefined;

/** A webpack plugin that notes the files of the browser's build: scripts, styles and the font. */
export function recordBundles(compiler: Compiler): void {
  compiler.hooks.done.tap("recordBundles", ({ compilation }) => {
    emitted = compilation.getAssets().map(({ name }) => `/${name}`);
  });
}

/** Those files, as site paths. */
export function bundledFiles(): string[] {
  if (!emitted) throw new Error("webpack has not built the browser's bundles in this process.");
  return emitted;
}
