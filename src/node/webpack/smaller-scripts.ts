import { readFileSync } from "node:fs";
import path from "node:path";
import type { CreateWebpackConfigArgs } from "gatsby";
import type { Compiler, Configuration, NormalModule } from "webpack";

const STATIC_MARKUP = path.resolve("src/node/webpack/static-markup.ts");
const STATIC_HEAD = path.resolve("src/node/webpack/static-head.ts");

/** A browser plugin of Gatsby's that acts only in `develop`, yet would put <Script> on pages that have none. */
const PARTYTOWN = /[\\/]internal-plugins[\\/]partytown[\\/]gatsby-browser\.js$/;
const ONLY_IN_DEVELOP =
  /onInitialClientRender = \(\) => \{\s*if \(process\.env\.NODE_ENV !== `development`\) \{\s*return;/;

function replaceModules(compiler: Compiler): void {
  const { NormalModuleReplacementPlugin } = compiler.webpack;
  new NormalModuleReplacementPlugin(/^\.\/head\/head-export-handler-for-browser$/, STATIC_HEAD).apply(
    compiler,
  );
  new NormalModuleReplacementPlugin(/^react-dom\/server$/, (dependency) => {
    if (/[\\/]gatsby-plugin-image[\\/]/.test(dependency.context)) dependency.request = STATIC_MARKUP;
  }).apply(compiler);
}

/** Asks Chrome to compile React and the app off the main thread as they download, and not piecemeal as they run. */
function compileHint(compiler: Compiler): void {
  const { BannerPlugin, Compilation } = compiler.webpack;
  const afterMinifying = Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
  const options = { banner: "//# allFunctionsCalledOnLoad", raw: true, test: /^(app|framework)-.*\.js$/ };
  new BannerPlugin({ ...options, stage: afterMinifying }).apply(compiler);
}

/** Stops the build when an upgrade has changed what the replacements rely on. */
function checkReplacements(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap("checkReplacements", (compilation) => {
    compilation.hooks.finishModules.tap("checkReplacements", (modules) => {
      const files = [...modules].map((module) => (module as NormalModule).resource ?? "");
      const partytown = files.find((file) => PARTYTOWN.test(file));
      const changed = [
        !(partytown && ONLY_IN_DEVELOP.test(readFileSync(partytown, "utf8"))) && "Gatsby's Partytown plugin",
        !files.includes(STATIC_MARKUP) && "gatsby-plugin-image's use of react-dom/server",
        !files.includes(STATIC_HEAD) && "Gatsby's handler of Head",
      ];
      for (const name of changed.filter(Boolean)) {
        const message = `${name} has changed. Bring src/node/webpack/smaller-scripts.ts up to date.`;
        compilation.errors.push(new compiler.webpack.WebpackError(message));
      }
    });
  });
}

/** Changes the configuration of the browser's bundles. docs/performance.md has what each step saves. */
export function makeScriptsSmaller(config: Configuration, { loaders }: CreateWebpackConfigArgs): void {
  // Source maps would triple the size of public/ and publish the paths of the machine that built it.
  config.devtool = false;
  // Gatsby writes webpack's own code for ES5, whatever the browserslist says.
  config.target = ["web", "es2020"];
  // Every page holds a table of all the bundles' names.
  config.output = { ...config.output, hashDigestLength: 10 };
  config.module?.rules?.push(
    { test: PARTYTOWN, use: [loaders.null()] },
    { test: /[\\/]node_modules[\\/](camelcase|prop-types)[\\/]index\.js$/, sideEffects: false },
  );
  // Gatsby makes a file of every set of modules that two templates share, and small files compress badly.
  const { splitChunks } = config.optimization ?? {};
  if (splitChunks) splitChunks.cacheGroups = { ...splitChunks.cacheGroups, shared: false };
  config.plugins?.push(replaceModules, compileHint, checkReplacements);
}
