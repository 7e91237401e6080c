import { readFileSync } from "node:fs";
import path from "node:path";

/** What gatsby-browser.tsx, load-scripts.ts and the build hooks rely on and Gatsby does not document, by the file that has it. */
const RELIED_ON = {
  "gatsby/cache-dir/production-app.js": [
    "matchPaths, window.pageData)",
    "window.___loader = publicLoader",
    "webpackCompilationHash !== window.___webpackCompilationHash",
  ],
  "gatsby/cache-dir/navigation.js": ["window.___navigate ="],
  "gatsby/cache-dir/static-query.js": ["React.useContext(StaticQueryContext)"],
  "gatsby/cache-dir/gatsby-browser-entry.js": ["StaticQueryContext", 'from "gatsby-script"'],
  "gatsby/dist/services/initialize.js": ["UPDATE_PLUGINS_HASH", "if (!oldPluginsHash ||"],
  "gatsby/dist/redux/reducers/index.js": ["staticQueryComponents"],
};

const installed = (file: string): string => readFileSync(path.resolve("node_modules", file), "utf8");

/** Stops the build when an upgrade has changed any of them. Otherwise only visitors would find out. */
export function checkGatsbyInternals(read: (file: string) => string = installed): void {
  for (const [file, texts] of Object.entries(RELIED_ON)) {
    const gone = texts.find((text) => !read(file).includes(text));
    if (gone)
      throw new Error(`${file} no longer has "${gone}". See "Changes to Gatsby" in docs/architecture.md.`);
  }
}
