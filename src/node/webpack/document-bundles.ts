import path from "node:path";
import type { Compiler, Configuration, NormalModule } from "webpack";

const STATIC_HEAD = path.resolve("src/node/webpack/static-head.ts");

function staticHead(compiler: Compiler): void {
  const { NormalModuleReplacementPlugin, WebpackError } = compiler.webpack;
  new NormalModuleReplacementPlugin(/^\.\/head\/head-export-handler-for-browser$/, STATIC_HEAD).apply(
    compiler,
  );
  compiler.hooks.thisCompilation.tap("staticHead", (compilation) => {
    compilation.hooks.finishModules.tap("staticHead", (modules) => {
      if ([...modules].some((module) => (module as NormalModule).resource === STATIC_HEAD)) return;
      const message =
        "Gatsby's handler of Head has changed. Bring src/node/webpack/document-bundles.ts up to date.";
      compilation.errors.push(new WebpackError(message));
    });
  });
}

/** Fits the browser's bundles to a site on which every link loads a document. */
export function bundleForDocuments(config: Configuration): void {
  // Gatsby makes a file of every set of modules that two templates share, and small files compress badly.
  const { splitChunks } = config.optimization ?? {};
  if (splitChunks) splitChunks.cacheGroups = { ...splitChunks.cacheGroups, shared: false };
  config.plugins?.push(staticHead);
}
