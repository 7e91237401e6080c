import process from "node:process";
import config from "./jest.config.mjs";

const site = config.projects.find(({ displayName }) => displayName === "site");

// The main journeys in Firefox and WebKit, on the demo. It is built only if `npm test` has not just built it.
process.env.SITES ??= "demo";

export default {
  ...site,
  displayName: "browsers",
  testRegex: "__tests__/browsers/.*\\.test\\.ts$",
  testTimeout: config.testTimeout,
};
