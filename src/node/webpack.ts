import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { inlineScript } from "./inline-script";

const BROWSER_BUILD = {
  // Source maps would triple the size of public/ and publish the paths of the machine that built it.
  devtool: false,
  resolve: {
    alias: {
      // gatsby-plugin-image calls one function of the older of React's two server renderers; the other is 11 kB.
      "react-dom/server$": path.resolve(
        "node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.min.js",
      ),
      // Gatsby ships this to every page for third-party scripts in a worker, and the site has none.
      "@builder.io/partytown/integration$": false,
    },
  },
};

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = ({ actions, plugins, stage }) => {
  actions.setWebpackConfig({
    plugins: [plugins.define({ FIRST_PAINT_SCRIPT: JSON.stringify(inlineScript("first-paint")) })],
    ...(stage === "build-javascript" && BROWSER_BUILD),
  });
};
