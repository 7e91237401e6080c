const shared = {
  transform: {
    "\\.(tsx?|m?js)$": [
      "@swc/jest",
      { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } },
    ],
  },
  // Jest cannot load packages that ship only as ES modules.
  transformIgnorePatterns: [
    "/node_modules/(?!any-ascii/|markdown-it-cjk-friendly/|get-east-asian-width/|node-diff3/|csv-stringify/dist/esm/|@exodus/bytes/|csv-parse/dist/esm/)",
  ],
  // Templates run on the same fake of Gatsby as in the editor's preview.
  moduleNameMapper: { "^gatsby$": "<rootDir>/src/preview/gatsby.tsx" },
  roots: ["<rootDir>/__tests__", "<rootDir>/src"],
};

export default {
  testTimeout: 120_000,
  // Each worker of the site's tests drives a browser or a build, so more would run out of memory on a laptop.
  maxWorkers: 3,
  testSequencer: "<rootDir>/tools/builds-first.mjs",
  projects: [
    { ...shared, displayName: "unit", testRegex: "__tests__/unit/.*\\.test\\.tsx?$" },
    {
      ...shared,
      displayName: "site",
      testRegex: "__tests__/site/.*\\.test\\.ts$",
      globalSetup: "<rootDir>/__tests__/site/support/build-sites.ts",
    },
  ],
};
