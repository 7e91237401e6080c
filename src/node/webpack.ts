import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { inlineScript } from "./inline-script";

interface Config {
  cache?: object | boolean;
  devtool?: string | false;
  module: { rules: unknown[] };
  plugins: unknown[];
  resolve: { alias: Record<string, string> };
}

/** gatsby-plugin-image calls one function of the older of React's two server renderers; the other is 11 kB. */
const ONE_RENDERER = {
  "react-dom/server$": path.resolve(
    "node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.min.js",
  ),
};

/** Shipped and never run: Gatsby's <Script>, which is for third parties, and a helper of <StaticImage>. */
const UNUSED_MODULES = /node_modules[\\/](gatsby-script|gatsby[\\/].*partytown|camelcase)[\\/]/;

interface Compiler {
  webpack: {
    BannerPlugin: new (options: object) => { apply(compiler: Compiler): void };
    Compilation: { PROCESS_ASSETS_STAGE_SUMMARIZE: number };
  };
}

/** Asks Chrome to compile React and the app off the main thread as they download, and not piecemeal as they run. */
function compileHint(compiler: Compiler): void {
  const { BannerPlugin, Compilation } = compiler.webpack;
  const afterMinifying = Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
  const options = { banner: "//# allFunctionsCalledOnLoad", raw: true, test: /^(app|framework)-.*\.js$/ };
  new BannerPlugin({ ...options, stage: afterMinifying }).apply(compiler);
}

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = ({
  actions,
  getConfig,
  loaders,
  pathPrefix,
  plugins,
  stage,
}) => {
  const config = getConfig() as Config;
  config.plugins.push(plugins.define({ FIRST_PAINT_SCRIPT: JSON.stringify(inlineScript("first-paint")) }));
  // A cached style sheet would keep the font's address under an earlier prefix.
  if (typeof config.cache === "object") config.cache = { ...config.cache, version: pathPrefix };
  if (stage === "build-javascript") {
    // The first alias that matches wins, and Gatsby has one for all of react-dom.
    config.resolve.alias = { ...ONE_RENDERER, ...config.resolve.alias };
    config.module.rules.push({ test: UNUSED_MODULES, use: [loaders.null()] });
    config.plugins.push(compileHint);
    // Source maps would triple the size of public/ and publish the paths of the machine that built it.
    config.devtool = false;
  }
  actions.replaceWebpackConfig(config);
};
