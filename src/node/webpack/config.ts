import path from "node:path";
import type { GatsbyNode } from "gatsby";
import type { Configuration } from "webpack";
import { digestOf } from "../gatsby/code-digest";
import { configurePageScripts } from "./page-scripts";
import { recordBundles } from "./bundles";
import { makeScriptsSmaller } from "./smaller-scripts";

const BUNDLING_CODE = ["src/node/webpack", "babel.config.js"];

/**
 * Gatsby ties webpack's cache to all that gatsby-node.ts imports, which is slow to check and changes with every
 * resolver. The bundles depend only on the code above, and on the prefix, which a cached style sheet has in the font's address.
 */
function narrowCacheKey({ cache }: Configuration, pathPrefix: string): void {
  if (typeof cache !== "object" || cache.type !== "filesystem") return;
  cache.version = `${digestOf(...BUNDLING_CODE)} ${pathPrefix}`;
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
    config.plugins?.push(recordBundles);
    makeScriptsSmaller(config, args);
  }
  actions.replaceWebpackConfig(config);
  return configurePageScripts(args);
};
