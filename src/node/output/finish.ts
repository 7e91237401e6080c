import { readFile } from "node:fs/promises";
import path from "node:path";
import type { GatsbyNode } from "gatsby";
import { HEADERS_FILE, headersFile, isBundle } from "../../host/headers";
import { editionPath } from "../../lib/routes";
import { currentAddress } from "../../content/address";
import { checkedContent } from "../checked-content";
import { inlineScript } from "../inline-script";
import { crawlerFiles } from "./crawler-files";
import { withScriptLoader, withSecurityPolicy } from "./page-html";
import { filesUnder, hashedFilesUsedBy, prune } from "./prune";
import { publicFile, writePublicFile, writeSiteFiles } from "./site-files";

const APP_DATA = "/page-data/app-data.json";

interface Page {
  path: string;
  componentChunkName: string;
}

const htmlOf = ({ path }: Page): string => (path.endsWith(".html") ? path : `${path}index.html`);

const dataOf = ({ path }: Page): string =>
  `/page-data/${path.replace(/^\/|\/$/g, "") || "index"}/page-data.json`;

async function readChunks(): Promise<(chunkName: string) => string[]> {
  const stats = await readFile(publicFile("/webpack.stats.json"), "utf8");
  const { assetsByChunkName } = JSON.parse(stats) as { assetsByChunkName: Record<string, string[]> };
  return (chunkName) => (assetsByChunkName[chunkName] ?? []).map((file) => `/${file}`);
}

/** Turns Gatsby's output into the folder that is published. */
export const onPostBuild: GatsbyNode["onPostBuild"] = async ({ store, reporter, pathPrefix }) => {
  const content = checkedContent();
  if (!content) return reporter.panic("The content was not checked.");
  const root = path.resolve("public");
  const pages = [...(store.getState() as { pages: Map<string, Page> }).pages.values()];
  const filesOfChunk = await readChunks();

  const loader = inlineScript("load-scripts");
  for (const page of pages) {
    const scripts = filesOfChunk(page.componentChunkName).filter((file) => file.endsWith(".js"));
    const preload = [APP_DATA, dataOf(page), ...scripts].map((file) => pathPrefix + encodeURI(file));
    const html = await readFile(publicFile(htmlOf(page)), "utf8");
    await writePublicFile(htmlOf(page), withSecurityPolicy(withScriptLoader(html, loader, preload)));
  }

  const chunkNames = new Set(["app", "polyfill", ...pages.map((page) => page.componentChunkName)]);
  const chunks = [...new Set([...chunkNames].flatMap(filesOfChunk))];
  const hashed = [
    ...new Set([
      ...chunks,
      ...hashedFilesUsedBy(root, [...chunks, ...pages.map(dataOf), ...filesUnder(root, "/page-data/sq")]),
    ]),
  ];

  const unlisted = ["/404/", "/404.html", editionPath(content.site.currentEdition)];
  const listed = pages.map((page) => page.path).filter((page) => !unlisted.includes(page));
  const hostFiles = crawlerFiles(currentAddress().url, listed);
  hostFiles.set(`/${HEADERS_FILE}`, headersFile(pathPrefix, hashed.filter(isBundle)));
  for (const [file, text] of hostFiles) await writePublicFile(file, text);

  prune(root, [
    ...pages.flatMap((page) => [htmlOf(page), dataOf(page)]),
    ...(await writeSiteFiles(content, reporter)),
    ...filesUnder(path.resolve("static")),
    ...hostFiles.keys(),
    ...filesUnder(root, "/page-data/sq"),
    ...hashed,
    APP_DATA,
  ]);
};
