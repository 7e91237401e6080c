export { onPreBootstrap } from "./src/node/gatsby/before-build";
export { createPages } from "./src/node/gatsby/create-pages";
export { createSchemaCustomization } from "./src/node/gatsby/schema";
export { sourceNodes } from "./src/node/source-nodes";
export { onCreateNode, shouldOnCreateNode } from "./src/node/gatsby/checked-copy";
export { preprocessSource } from "./src/node/gatsby/query-files";
export { onPostBuild } from "./src/node/output/finish";
export { onCreateWebpackConfig } from "./src/node/webpack/config";
