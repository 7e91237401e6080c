// Gatsby needs each GraphQL fragment to be exported, though nothing imports it.
const hideFragments = (text) => text.replace(/export (const \w+ = graphql`)/g, "$1");

module.exports = {
  // These files are loaded by name, so no import leads to them.
  entry: [
    "gatsby-*.{ts,tsx}",
    "plugins/*/gatsby-*.ts",
    ".ci/*.mjs",
    "src/{pages,templates}/*.tsx",
    "src/inline/*.ts",
    "src/inline/worker/service-worker.ts",
    "src/cli/*.ts",
    "src/editor/main.tsx",
    "src/editor/photos/worker.ts",
    "src/node/webpack/static-markup.ts",
    "src/ssr/gatsby-script.tsx",
    "src/styles/maths.css",
    "src/styles/parts/*.css",
    // It is imported lazily, and its exports are reached through the module's object.
    "src/components/schedule/search-results.tsx",
    "tools/bench/memory-probe.cjs",
    "__tests__/**/*.test.{ts,tsx}",
  ],
  compilers: { ts: hideFragments, tsx: hideFragments },
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreDependencies: [
    // The build reads files from these two by path.
    "@expo-google-fonts/figtree",
    "bootstrap-icons",
    // These must be the copies that Gatsby and Jest bring.
    "@reach/router",
    "gatsby-script",
    "webpack",
    "@jest/globals",
    // src/node/admin generates this module.
    "preview-assets",
  ],
  // This is the local plugin in plugins/.
  ignoreUnresolved: ["strip-null-bytes"],
};
