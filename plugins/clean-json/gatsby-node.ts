export { onCreateNode, shouldOnCreateNode } from "../../src/node/clean-json";
