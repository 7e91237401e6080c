import type { GatsbyNode } from "gatsby";
import { inlineScript } from "./inline-script";

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = ({ actions, plugins, stage }) => {
  actions.setWebpackConfig({
    plugins: [plugins.define({ FIRST_PAINT_SCRIPT: JSON.stringify(inlineScript("first-paint")) })],
    // Source maps would triple the size of public/ and publish the paths of the machine that built it.
    ...(stage === "build-javascript" && { devtool: false }),
  });
};
