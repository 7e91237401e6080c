import { builtinModules } from "node:module";
import js from "@eslint/js";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";
import { noImportCycles } from "./tools/eslint-cycles.mjs";
import { noHandlersWithoutReact } from "./tools/eslint-without-react.mjs";
import { wordsFromOneFile } from "./tools/eslint-words.mjs";

const BROWSER_PACKAGES = ["react", "gatsby", "gatsby-plugin-image", "@vvo/tzdb/raw-time-zones.json", "uqr"];

/** The architecture: the folders of src/ that each may import and, where the list is closed, the packages. */
const LAYERS = {
  lib: { folders: [], packages: ["minisearch"] },
  inline: { folders: ["lib"], packages: [] },
  ssr: { folders: ["components", "lib"], packages: [...BROWSER_PACKAGES, "gatsby-script", "crypto"] },
  hooks: { folders: ["lib"], packages: ["react"] },
  components: { folders: ["hooks", "lib"], packages: BROWSER_PACKAGES },
  pages: { folders: ["components", "lib"], packages: BROWSER_PACKAGES },
  templates: { folders: ["components", "lib"], packages: BROWSER_PACKAGES },
  content: { folders: ["lib"] },
  site: { folders: ["content", "lib"] },
  preview: { folders: ["site", "templates", "pages", "components", "hooks", "content", "lib"] },
  changes: { folders: ["content", "lib"] },
  import: { folders: ["changes", "content", "lib"] },
  editor: { folders: ["preview", "site", "import", "changes", "content", "lib"] },
  host: { folders: ["lib"] },
  node: { folders: ["site", "changes", "content", "host", "lib"] },
  cli: { folders: ["import", "changes", "node", "content", "host", "lib"] },
};

/** These run in the editor's browser too, and reach files only through a `ContentFolder`. */
const WITHOUT_NODE = ["content", "site", "preview", "changes", "import", "editor"];

function importRules([layer, { folders, packages }]) {
  const others = [...Object.keys(LAYERS), "tools", "__tests__"].filter(
    (name) => name !== layer && !folders.includes(name),
  );
  const mayUseGatsby = packages || ["node", "preview", "editor"].includes(layer);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${others.join("|")})(/|$)`,
      message: `src/${layer} may import only: ${[layer, ...folders].join(", ")}.`,
    },
    packages && {
      regex: `^(?!${["\\.", ...packages.map((name) => `${name}$`)].join("|")})`,
      message: `src/${layer} reaches the visitor, so it may not import this package.`,
    },
    WITHOUT_NODE.includes(layer) && {
      regex: `^(node:|(${builtinModules.join("|")}|sharp)$)`,
      message: `src/${layer} also runs in a browser.`,
    },
    !mayUseGatsby && { regex: "^(gatsby|react)", message: `src/${layer} runs without Gatsby and React.` },
  ];
  return {
    files: [`src/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: patterns.filter(Boolean) }] },
  };
}

export default tseslint.config(
  { ignores: [".cache", ".workspaces", "public", "public-before-upgrade-*", "src/gatsby-types.d.ts"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["**/*.{js,cjs}"],
    languageOptions: { sourceType: "commonjs", globals: { process: "readonly", setInterval: "readonly" } },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["__tests__/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["**/*.tsx", "src/hooks/**"], ...reactHooks.configs.flat.recommended },
  { files: ["**/*.tsx"], ...jsxA11y.flatConfigs.strict },
  {
    // On a phone the table is laid out as cards, and browsers then drop the roles that are not spelled out.
    files: ["src/components/schedule/session-table.tsx"],
    rules: {
      "jsx-a11y/no-redundant-roles": "off",
      "jsx-a11y/no-interactive-element-to-noninteractive-role": "off",
    },
  },
  wordsFromOneFile,
  noImportCycles,
  noHandlersWithoutReact,
  {
    // No polyfill is shipped, and these are newer than the oldest browsers in package.json.
    files: ["src/{lib,inline,hooks,components,pages,templates}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...[
          "toSorted",
          "toReversed",
          "toSpliced",
          "with",
          "groupBy",
          "canParse",
          "withResolvers",
          "fromAsync",
        ].map((property) => ({ property })),
      ],
    },
  },
  ...Object.entries(LAYERS).map(importRules),
  {
    files: WITHOUT_NODE.map((layer) => `src/${layer}/**`),
    rules: { "no-restricted-globals": ["error", "process", "Buffer"] },
  },
);
