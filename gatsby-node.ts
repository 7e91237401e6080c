export { onPreBootstrap } from "./src/node/before-build";
export { createPages } from "./src/node/create-pages";
export { createSchemaCustomization } from "./src/node/graphql/schema";
export { sourceNodes } from "./src/node/graphql/dependencies";
export { onPostBuild } from "./src/node/output/finish";
export { onCreateWebpackConfig } from "./src/node/webpack/config";
