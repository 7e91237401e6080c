export { onPreBootstrap } from "./src/node/gatsby/before-build";
export { createPages, onCreatePage } from "./src/node/gatsby/create-pages";
export { createSchemaCustomization } from "./src/node/gatsby/schema";
export { onPreInit } from "./src/node/gatsby/stale-cache";
export { onCreateDevServer } from "./src/node/gatsby/before-build";
export { preprocessSource } from "./src/node/gatsby/create-pages";
export { onPostBuild } from "./src/node/output/finish";
export { onCreateWebpackConfig } from "./src/node/webpack/config";
