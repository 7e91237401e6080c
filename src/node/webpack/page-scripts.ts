import { readdirSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { CreateWebpackConfigArgs } from "gatsby";
import { bundleMathsStyles } from "../output/maths-styles";
import { bundlesByEntry } from "./bundles";

/** Each file of src/inline by its name, bundled and minified to stand in a page. Its folders hold no such script. */
function inlineScripts(): Record<string, string> {
  const folder = path.resolve("src/inline");
  const { outputFiles } = buildSync({
    entryPoints: readdirSync(folder)
      .filter((file) => file.endsWith(".ts"))
      .map((file) => path.join(folder, file)),
    outdir: folder,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2020",
    write: false,
  });
  return Object.fromEntries(outputFiles.map((file) => [path.basename(file.path, ".js"), file.text.trim()]));
}

/** Gives src/ssr what it needs to write a page's scripts, its styles for maths and its security policy. */
export function configurePageScripts({ actions, pathPrefix, plugins, stage }: CreateWebpackConfigArgs): void {
  if (!stage.endsWith("-html")) return;
  actions.setWebpackConfig({
    plugins: [
      plugins.define({
        INLINE_SCRIPTS: JSON.stringify(inlineScripts()),
        MATHS_STYLES: JSON.stringify(bundleMathsStyles(pathPrefix).css),
        BUNDLES: JSON.stringify(stage === "build-html" ? bundlesByEntry() : {}),
      }),
    ],
    module: {
      rules: [
        {
          test: /gatsby-browser-entry\.js$/,
          resolve: { alias: { "gatsby-script$": path.resolve("src/ssr/gatsby-script.tsx") } },
        },
      ],
    },
  });
}
