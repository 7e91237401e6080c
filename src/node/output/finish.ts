import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { currentAddress } from "../address";
import { isBundle } from "../../host/headers";
import { editionPath, SERVICE_WORKER_PATH } from "../../lib/addresses/routes";
import { movedRoutes } from "../../site/entries";
import { checkedContent } from "../gatsby/checked-content";
import { filesUnder } from "../disk/files-under";
import { bundledFiles } from "../webpack/bundles";
import { builtPages } from "./built-pages";
import { hostFiles } from "./host-files";
import { photosUsedBy, prune, STATIC_QUERIES_PATH } from "./prune";
import { writePublicFile, writtenFiles } from "./public-folder";
import { serviceWorker } from "./service-worker";
import { writeSiteFiles } from "./site-files";

/** Adds the files that are no pages, and removes what an earlier build wrote and this one did not. */
export const onPostBuild: GatsbyNode["onPostBuild"] = async ({ graphql, reporter, pathPrefix, store }) => {
  const content = checkedContent();
  if (!content) return reporter.panic("The content was not checked.");
  const [root, staticDir] = [path.resolve("public"), path.resolve("static")];
  const pages = await builtPages(graphql);
  await writeSiteFiles(content, reporter);

  const aliases = content.siteMap.routes.filter(({ aliasOf }) => aliasOf).map((route) => route.path);
  const unlisted = new Set([
    "/404/",
    "/404.html",
    editionPath(content.site.currentEdition),
    ...aliases,
    ...content.unlisted,
  ]);
  const forHosts = hostFiles({
    url: currentAddress().url,
    pathPrefix,
    pages: pages.map((page) => page.path).filter((page) => !unlisted.has(page)),
    bundles: bundledFiles().filter(isBundle).sort(),
    staticDir,
  });
  if (content.site.offline)
    forHosts.set(movedRoutes(content)[SERVICE_WORKER_PATH] ?? SERVICE_WORKER_PATH, serviceWorker(content));
  for (const [file, text] of forHosts) await writePublicFile(file, text);

  // Gatsby does not run a static query again when a page starts to use it, so unused results must stay too.
  const { staticQueryComponents } = store.getState() as {
    staticQueryComponents: Map<string, { hash: string }>;
  };
  prune(root, [
    ...[...staticQueryComponents.values()].map(({ hash }) => `${STATIC_QUERIES_PATH}/${hash}.json`),
    ...pages.flatMap(({ htmlFile, dataFiles }) => [htmlFile, ...dataFiles]),
    ...photosUsedBy(root, [...new Set(pages.flatMap(({ dataFiles }) => dataFiles))]),
    ...writtenFiles(),
    ...bundledFiles(),
    ...filesUnder(staticDir),
  ]);
};
