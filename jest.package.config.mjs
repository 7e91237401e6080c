import config from "./jest.config.mjs";

const unit = config.projects.find(({ displayName }) => displayName === "unit");

// The package as a congress meets it: packed, installed, built, upgraded and run by the workflows. It needs npm's registry.
export default {
  ...unit,
  displayName: "package",
  testRegex: "__tests__/package/.*\\.test\\.ts$",
  testTimeout: 1_200_000,
  maxWorkers: 3,
};
