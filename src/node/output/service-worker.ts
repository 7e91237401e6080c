import path from "node:path";
import { buildSync } from "esbuild";
import type { Content } from "../../content/content";
import type { WorkerFacts } from "../../lib/browser/offline";
import { shownRoutes } from "../../site/entries";
import { bundledFiles, bundlesByEntry } from "../webpack/bundles";

/** The script that keeps pages for a site with `offline`. */
export function serviceWorker(content: Content): string {
  const named = new Set(Object.values(bundlesByEntry()).flat());
  const firstParts = shownRoutes(content, false).map((route) => route.path.split("/")[1] ?? "");
  const facts: WorkerFacts = {
    ownNames: [...new Set([...firstParts, "static", "page-data"])].filter(Boolean),
    editorPath: content.siteMap.editorPath,
    loadedOnUse: bundledFiles()
      .filter((file) => file.endsWith(".js") && !named.has(file.slice(1)))
      .sort(),
  };
  const { outputFiles } = buildSync({
    entryPoints: [path.resolve("src/inline/worker/service-worker.ts")],
    define: { FACTS: JSON.stringify(facts) },
    bundle: true,
    minify: true,
    target: "es2020",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
