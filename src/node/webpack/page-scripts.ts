import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { CreateWebpackConfigArgs } from "gatsby";
import { digestOf } from "../gatsby/code-digest";
import { templateNeeds } from "../template-needs";
import { bundledFiles } from "./bundles";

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

/** `templateNeeds` as JSON. It takes over a second, and follows from the bundles, whose names hold their hashes. */
async function cachedNeeds(
  { cache, createContentDigest }: CreateWebpackConfigArgs,
  files: Record<string, string[]>,
  inlineCode: string,
): Promise<string> {
  const key = createContentDigest([
    [...bundledFiles()].sort(),
    files,
    inlineCode,
    digestOf("src/node/template-needs.ts"),
  ]);
  const last = (await cache.get("template-needs")) as { key: string; json: string } | undefined;
  if (last?.key === key) return last.json;
  const json = JSON.stringify(templateNeeds(files, inlineCode));
  await cache.set("template-needs", { key, json });
  return json;
}

/** Gives src/ssr what it needs to write a page's scripts and its security policy. */
export async function configurePageScripts(args: CreateWebpackConfigArgs): Promise<void> {
  const { actions, plugins, stage } = args;
  if (!stage.endsWith("-html")) return;
  const scripts = inlineScripts();
  const files = stage === "build-html" ? bundles() : undefined;
  actions.setWebpackConfig({
    plugins: [
      plugins.define({
        INLINE_SCRIPTS: JSON.stringify(scripts),
        BUNDLES: JSON.stringify(files ?? {}),
        TEMPLATE_NEEDS: files ? await cachedNeeds(args, files, Object.values(scripts).join()) : "{}",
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
