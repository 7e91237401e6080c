import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { inlineScript } from "./inline-script";

interface Config {
  cache?: object | boolean;
  devtool?: string | false;
  plugins: unknown[];
  resolve: { alias: Record<string, string | false> };
}

/** Code that no visitor's browser would run. */
const LEFT_OUT = {
  // gatsby-plugin-image calls one function of the older of React's two server renderers; the other is 11 kB.
  "react-dom/server$": path.resolve(
    "node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.min.js",
  ),
  // Gatsby ships this to every page for third-party scripts in a worker, and the site has none.
  "@builder.io/partytown/integration$": false,
} as const;

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = ({
  actions,
  getConfig,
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
    config.resolve.alias = { ...LEFT_OUT, ...config.resolve.alias };
    // Source maps would triple the size of public/ and publish the paths of the machine that built it.
    config.devtool = false;
  }
  actions.replaceWebpackConfig(config);
};
