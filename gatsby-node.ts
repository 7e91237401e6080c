export { onPreBootstrap } from "./src/node/checked-content";
export { createPages } from "./src/node/create-pages";
export { createSchemaCustomization } from "./src/node/graphql/schema";
export { sourceNodes } from "./src/node/graphql/publication";
export { onPostBuild } from "./src/node/output/finish";
export { onCreateWebpackConfig } from "./src/node/webpack";
