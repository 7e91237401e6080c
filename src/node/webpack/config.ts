import path from "node:path";
import type { GatsbyNode } from "gatsby";
import type { Compiler, Configuration } from "webpack";
import { describeInstallation } from "../gatsby/stale-cache";
import { recordBundles } from "./bundles";
import { checkGatsbyInternals } from "./gatsby-internals";
import { configurePageScripts } from "./page-scripts";

const STATIC_MARKUP = path.resolve("src/node/webpack/static-markup.ts");

/** Gives gatsby-plugin-image a small renderer in place of react-dom/server, which is large. */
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

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = (args) => {
  const { actions, getConfig, pathPrefix, stage } = args;
  const config = getConfig() as Configuration;
  // A cached style sheet has the prefix in the font's address, and Gatsby never empties webpack's cache.
  if (typeof config.cache === "object" && config.cache.type === "filesystem")
    config.cache.version = `${pathPrefix} ${describeInstallation()}`;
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
