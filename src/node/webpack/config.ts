import { readdirSync } from "node:fs";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import type { Configuration } from "webpack";
import { digestOf } from "../code-digest";
import { inlineScript } from "../inline-script";
import { memoise } from "../memoise";
import { recordBundles } from "./bundles";
import { makeScriptsSmaller } from "./smaller-scripts";

/** Each file of src/inline is a constant: first-paint.ts, bundled, is FIRST_PAINT_SCRIPT. */
const inlineScripts = memoise((): Record<string, string> => {
  const files = readdirSync("src/inline").filter((file) => file.endsWith(".ts"));
  return Object.fromEntries(
    files.map((file) => {
      const name = path.parse(file).name as Parameters<typeof inlineScript>[0];
      return [`${name.replaceAll("-", "_").toUpperCase()}_SCRIPT`, JSON.stringify(inlineScript(name))];
    }),
  );
});

/**
 * Gatsby ties webpack's cache to all that gatsby-node.ts imports, which is slow to check and changes with every
 * resolver. Only this folder shapes the bundles, and the prefix, which a cached style sheet has in the font's address.
 */
function narrowCacheKey({ cache }: Configuration, pathPrefix: string): void {
  if (typeof cache !== "object" || cache.type !== "filesystem") return;
  cache.version = `${digestOf("src/node/webpack")} ${pathPrefix}`;
  const compiled = path.resolve(".cache");
  const config = cache.buildDependencies?.config?.filter((file) => !path.resolve(file).startsWith(compiled));
  cache.buildDependencies = { config: config ?? [] };
}

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = (args) => {
  const { actions, getConfig, pathPrefix, plugins, stage } = args;
  const config = getConfig() as Configuration;
  config.plugins?.push(plugins.define(inlineScripts()));
  narrowCacheKey(config, pathPrefix);
  if (stage === "build-javascript") {
    config.plugins?.push(recordBundles);
    makeScriptsSmaller(config, args);
  }
  actions.replaceWebpackConfig(config);
};
