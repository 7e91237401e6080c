import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { CreateWebpackConfigArgs } from "gatsby";

/** Each file of src/inline by its name, bundled and minified to stand in a page. Its folders hold only parts. */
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

/** The files of the app and of each template. Gatsby bundles them before it bundles gatsby-ssr.tsx. */
function bundles(): Record<string, string[]> {
  const stats = readFileSync(path.resolve("public/webpack.stats.json"), "utf8");
  return (JSON.parse(stats) as { assetsByChunkName: Record<string, string[]> }).assetsByChunkName;
}

/** Gives src/ssr what it needs to write a page's scripts and its security policy. */
export function configurePageScripts({ actions, plugins, stage }: CreateWebpackConfigArgs): void {
  if (!stage.endsWith("-html")) return;
  actions.setWebpackConfig({
    plugins: [
      plugins.define({
        INLINE_SCRIPTS: JSON.stringify(inlineScripts()),
        BUNDLES: JSON.stringify(stage === "build-html" ? bundles() : {}),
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
