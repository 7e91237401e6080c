import path from "node:path";
import type { BuildArgs, GatsbyNode } from "gatsby";
import { currentAddress } from "../address";
import { isBundle } from "../../host/headers";
import { stripLanguage } from "../../lib/addresses/languages";
import { editionPath, SERVICE_WORKER_PATH } from "../../lib/addresses/routes";
import { listMovedRoutes, listShownRoutes } from "../../site/entries";
import { createLanguageMarker } from "../../site/untranslated";
import { getCheckedContent } from "../gatsby/checked-content";
import { filesUnder } from "../disk/files-under";
import { listBundledFiles, readBundlesByEntry } from "../webpack/bundles";
import { buildHostFiles } from "./host-files";
import { listUsedPhotos, deleteStaleFiles, STATIC_QUERIES_PATH } from "./prune";
import { getPublicPath, writePublicFile, listWrittenFiles } from "./public-folder";
import { writeSiteFiles } from "./site-files";
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import type { Content } from "../../content/content";
import type { WorkerFacts } from "../../lib/browser/offline";

/** Bundles the service worker for a site with `offline`. */
function bundleServiceWorker(content: Content): string {
  const bases = content.languages.map(({ base }) => base);
  const named = new Set(Object.values(readBundlesByEntry()).flat());
  const firstParts = listShownRoutes(content, false).map((route) => route.path.split("/")[1] ?? "");
  const facts: WorkerFacts = {
    ownNames: [
      ...new Set([...firstParts, ...bases.map((base) => base.slice(1)), "static", "page-data"]),
    ].filter(Boolean),
    bases,
    editorPath: content.siteMap.editorPath,
    loadedOnUse: listBundledFiles()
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

/** A page and its files in public/, as site paths. */
export interface BuiltPage {
  path: string;
  htmlFile: string;
  /** Its own data, and the results of its static queries. */
  dataFiles: string[];
}

interface SitePages {
  allSitePage: { nodes: { path: string }[] };
}

async function listBuiltPages(graphql: BuildArgs["graphql"]): Promise<BuiltPage[]> {
  const { data, errors } = await graphql<SitePages>("{ allSitePage { nodes { path } } }");
  if (!data) throw errors;
  const pages: BuiltPage[] = [];
  for (const page of data.allSitePage.nodes) {
    const dataFile = `/page-data/${page.path.replace(/^\/|\/$/g, "") || "index"}/page-data.json`;
    const { staticQueryHashes } = JSON.parse(readFileSync(getPublicPath(dataFile), "utf8")) as {
      staticQueryHashes: string[];
    };
    pages.push({
      ...page,
      htmlFile: page.path.endsWith(".html") ? page.path : `${page.path}index.html`,
      dataFiles: [dataFile, ...staticQueryHashes.map((hash) => `/page-data/sq/d/${hash}.json`)],
    });
  }
  return pages;
}

/** Gives a `lang` to each text that a translated page shows in the main language. */
function markUntranslatedTexts(content: Content, pages: readonly BuiltPage[]): void {
  for (const language of content.languages) {
    const mark = createLanguageMarker(content, language);
    for (const { htmlFile } of pages.filter((page) => page.path.startsWith(`${language.base}/`))) {
      const html = readFileSync(getPublicPath(htmlFile), "utf8");
      const marked = mark(html);
      if (marked !== html) writeFileSync(getPublicPath(htmlFile), marked);
    }
  }
}

/**
 * Writes the files that are not pages, such as feeds and icons, and deletes the files left over from earlier
 * builds.
 */
export const onPostBuild: GatsbyNode["onPostBuild"] = async ({ graphql, reporter, pathPrefix, store }) => {
  const content = getCheckedContent();
  if (!content) return reporter.panic("The content was not checked.");
  const [root, staticDir] = [path.resolve("public"), path.resolve("static")];
  const pages = await listBuiltPages(graphql);
  await writeSiteFiles(content, reporter);
  markUntranslatedTexts(content, pages);

  const bases = content.languages.map(({ base }) => base);
  const aliases = content.siteMap.routes.filter(({ aliasOf }) => aliasOf).map((route) => route.path);
  const unlisted = new Set([
    "/404/",
    "/404.html",
    editionPath(content.site.currentEdition),
    ...aliases,
    ...content.unlisted,
  ]);
  const forHosts = buildHostFiles({
    url: currentAddress().url,
    pathPrefix,
    pages: pages.map((page) => page.path).filter((page) => !unlisted.has(stripLanguage(page, bases))),
    bundles: listBundledFiles().filter(isBundle).sort(),
    staticDir,
  });
  if (content.site.offline)
    forHosts.set(
      listMovedRoutes(content)[SERVICE_WORKER_PATH] ?? SERVICE_WORKER_PATH,
      bundleServiceWorker(content),
    );
  for (const [file, text] of forHosts) writePublicFile(file, text);

  // Gatsby does not run a static query again when a page starts to use it, so unused results must stay too.
  const { staticQueryComponents } = store.getState() as {
    staticQueryComponents: Map<string, { hash: string }>;
  };
  deleteStaleFiles(root, [
    ...[...staticQueryComponents.values()].map(({ hash }) => `${STATIC_QUERIES_PATH}/${hash}.json`),
    ...pages.flatMap(({ htmlFile, dataFiles }) => [htmlFile, ...dataFiles]),
    ...listUsedPhotos(root, [...new Set(pages.flatMap(({ dataFiles }) => dataFiles))]),
    ...listWrittenFiles(),
    ...listBundledFiles(),
    ...filesUnder(staticDir),
  ]);
};
