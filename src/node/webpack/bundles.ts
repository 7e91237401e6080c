import { readFileSync } from "node:fs";
import path from "node:path";
import type { Compiler } from "webpack";
import { recordOwnFiles } from "../output/prune";

let emitted: string[] | undefined;

/** A webpack plugin that notes the files of the browser's build: scripts, styles and the font. */
export function recordBundles(compiler: Compiler): void {
  compiler.hooks.afterCompile.tap("recordBundles", (compilation) => {
    if (compilation.compiler.isChild()) return;
    emitted = compilation.getAssets().map(({ name }) => `/${name}`);
    recordOwnFiles(compiler.outputPath, emitted);
  });
}

/** Lists the files of the browser's build, as site paths. */
export function listBundledFiles(): string[] {
  if (!emitted) throw new Error("webpack has not built the browser's bundles in this process.");
  return emitted;
}

/** The files of the app and of each template. Gatsby bundles them before it bundles gatsby-ssr.tsx. */
export function readBundlesByEntry(): Record<string, string[]> {
  const stats = readFileSync(path.resolve("public/webpack.stats.json"), "utf8");
  return (JSON.parse(stats) as { assetsByChunkName: Record<string, string[]> }).assetsByChunkName;
}
