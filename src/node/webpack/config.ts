import path from "node:path";
import type { GatsbyNode } from "gatsby";
import type { Compiler, Configuration } from "webpack";
import { digestOf } from "../gatsby/code-digest";
import { recordBundles } from "./bundles";
import { checkGatsbyInternals } from "./gatsby-internals";
import { configurePageScripts } from "./page-scripts";

const STATIC_MARKUP = path.resolve("src/node/webpack/static-markup.ts");

/** Gives gatsby-plugin-image a small renderer in place of react-dom/server, which weighs 23 kB. */
function smallRenderer(compiler: Compiler): void {
  const { NormalModuleReplacementPlugin, WebpackError } = compiler.webpack;
  new NormalModuleReplacementPlugin(/^react-dom\/server$/, (dependency) => {
    if (/[\\/]gatsby-plugin-image[\\/]/.test(dependency.context)) dependency.request = STATIC_MARKUP;
  }).apply(compiler);
  compiler.hooks.afterCompile.tap(
    "smallRenderer",
    ({ fileDependencies, errors, compiler: { parentCompilation } }) => {
      if (parentCompilation || fileDependencies.has(STATIC_MARKUP)) return;
      errors.push(
        new WebpackError("gatsby-plugin-image no longer imports react-dom/server. Remove smallRenderer."),
      );
    },
  );
}

/**
 * Gatsby ties webpack's cache to all that gatsby-node.ts imports, which is slow to check and changes with every
 * resolver. The bundles depend only on this folder, and on the prefix, which a cached style sheet has in the font's address.
 */
function narrowCacheKey({ cache }: Configuration, pathPrefix: string): void {
  if (typeof cache !== "object" || cache.type !== "filesystem") return;
  cache.version = `${digestOf("src/node/webpack", "babel.config.js")} ${pathPrefix}`;
  const compiled = path.resolve(".cache");
  const config = cache.buildDependencies?.config?.filter((file) => !path.resolve(file).startsWith(compiled));
  cache.buildDependencies = { config: config ?? [] };
}

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = (args) => {
  const { actions, getConfig, pathPrefix, stage } = args;
  const config = getConfig() as Configuration;
  narrowCacheKey(config, pathPrefix);
  // webpack's advice on the size of its own cache means nothing to an editor.
  config.infrastructureLogging = { ...config.infrastructureLogging, level: "error" };
  if (stage === "build-javascript") {
    checkGatsbyInternals();
    config.plugins?.push(recordBundles, smallRenderer);
    // Source maps would triple the size of public/ and publish the paths of the machine that built it.
    config.devtool = false;
    // Otherwise the scripts carry the name in package.json, which another congress may not have changed.
    config.output = { ...config.output, uniqueName: "site" };
  }
  actions.replaceWebpackConfig(config);
  configurePageScripts(args);
};
