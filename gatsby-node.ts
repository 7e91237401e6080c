export { onPreBootstrap } from "./src/node/before-build";
export { createPages } from "./src/node/create-pages";
export { createSchemaCustomization } from "./src/node/graphql/schema";
export { sourceNodes } from "./src/node/source-nodes";
export { onCreateNode, shouldOnCreateNode } from "./src/node/clean-json";
export { preprocessSource } from "./src/node/query-files";
export { onPostBuild } from "./src/node/output/finish";
export { onCreateWebpackConfig } from "./src/node/webpack/config";
