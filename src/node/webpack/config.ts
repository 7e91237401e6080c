import path from "node:path";
import type { CreateWebpackConfigArgs, GatsbyNode } from "gatsby";
import type { Compiler, Configuration } from "webpack";
import { getCheckedContent } from "../gatsby/checked-content";
import { describeInstallation } from "../gatsby/stale-cache";
import { readBundlesByEntry, recordBundles } from "./bundles";
import { compileStyleParts } from "./compile-styles";
import { readdirSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { bundleMathsStyles } from "../output/fonts";

/** What gatsby-browser.tsx, load-scripts.ts and the build hooks rely on and Gatsby does not document, by the file that has it. */
const RELIED_ON = {
  "gatsby/cache-dir/production-app.js": [
    "matchPaths, window.pageData)",
    "window.___loader = publicLoader",
    "webpackCompilationHash !== window.___webpackCompilationHash",
  ],
  "gatsby/cache-dir/navigation.js": ["window.___navigate ="],
  "gatsby/cache-dir/static-query.js": ["React.useContext(StaticQueryContext)"],
  "gatsby/cache-dir/gatsby-browser-entry.js": ["StaticQueryContext", 'from "gatsby-script"'],
  "gatsby/dist/services/initialize.js": ["UPDATE_PLUGINS_HASH", "if (!oldPluginsHash ||"],
  "gatsby/dist/redux/reducers/index.js": ["staticQueryComponents"],
};

const readInstalledFile = (file: string): string => readFileSync(path.resolve("node_modules", file), "utf8");

/** Stops the build when an upgrade has changed any of them. Otherwise only visitors would find out. */
export function checkGatsbyInternals(read: (file: string) => string = readInstalledFile): void {
  for (const [file, texts] of Object.entries(RELIED_ON)) {
    const gone = texts.find((text) => !read(file).includes(text));
    if (gone)
      throw new Error(`${file} no longer has "${gone}". See "Changes to Gatsby" in docs/architecture.md.`);
  }
}

/** Bundles and minifies each file directly in src/inline, and returns the code by name. */
function bundleInlineScripts(): Record<string, string> {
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

/** Gives src/ssr what it needs to write a page's scripts, the styles that only some pages need, and its security policy. */
async function configurePageScripts({
  actions,
  pathPrefix,
  plugins,
  stage,
}: CreateWebpackConfigArgs): Promise<void> {
  if (!stage.endsWith("-html")) return;
  actions.setWebpackConfig({
    plugins: [
      plugins.define({
        INLINE_SCRIPTS: JSON.stringify(bundleInlineScripts()),
        MATHS_STYLES: JSON.stringify(bundleMathsStyles(pathPrefix).css),
        STYLE_PARTS: JSON.stringify(await compileStyleParts()),
        BUNDLES: JSON.stringify(stage === "build-html" ? readBundlesByEntry() : {}),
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

/** Code that several templates use gets its own file only above this size, before minifying. */
const MIN_SHARED_CHUNK_BYTES = 40_000;

const STATIC_MARKUP = path.resolve("src/node/webpack/static-markup.ts");

/** Gives gatsby-plugin-image a small renderer in place of react-dom/server, which is large. */
function replaceServerRenderer(compiler: Compiler): void {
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

export const onCreateWebpackConfig: GatsbyNode["onCreateWebpackConfig"] = async (args) => {
  const { actions, getConfig, pathPrefix, plugins, stage } = args;
  const config = getConfig() as Configuration;
  // `develop` keeps the code for other languages, since one may be added while it runs.
  const hasOneLanguage = stage.startsWith("build") && getCheckedContent()?.languages.length === 0;
  config.plugins?.push(plugins.define({ "process.env.ONE_LANGUAGE": JSON.stringify(hasOneLanguage) }));
  // A cached style sheet has the prefix in the font's address, and Gatsby never empties webpack's cache.
  if (typeof config.cache === "object" && config.cache.type === "filesystem")
    config.cache.version = `${pathPrefix} ${describeInstallation()}`;
  // webpack's advice on the size of its own cache means nothing to an editor.
  config.infrastructureLogging = { ...config.infrastructureLogging, level: "error" };
  if (stage === "build-javascript") {
    checkGatsbyInternals();
    config.plugins?.push(recordBundles, replaceServerRenderer);
    // A small shared chunk costs a request and compresses badly: the schedule's added 800 bytes to its first visit.
    if (config.optimization?.splitChunks) config.optimization.splitChunks.minSize = MIN_SHARED_CHUNK_BYTES;
    // Gatsby bundles Partytown's loader for every page, but runs it there only in `develop`.
    if (config.resolve) config.resolve.alias = { ...config.resolve.alias, "@builder.io/partytown": false };
    // Source maps would triple the size of public/ and publish the paths of the machine that built it.
    config.devtool = false;
    // Otherwise the scripts carry the name in package.json, which another congress may not have changed.
    config.output = { ...config.output, uniqueName: "site" };
    // Gatsby has webpack write its own code as ES5, which is longer. Our code already needs far newer browsers.
    config.output.environment = { ...config.output.environment, arrowFunction: true };
  }
  actions.replaceWebpackConfig(config);
  await configurePageScripts(args);
};
