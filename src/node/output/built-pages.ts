import { readFile } from "node:fs/promises";
import type { BuildArgs } from "gatsby";
import { publicFile } from "./public-folder";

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

export async function builtPages(graphql: BuildArgs["graphql"]): Promise<BuiltPage[]> {
  const { data, errors } = await graphql<SitePages>("{ allSitePage { nodes { path } } }");
  if (!data) throw errors;
  const pages: BuiltPage[] = [];
  for (const page of data.allSitePage.nodes) {
    const dataFile = `/page-data/${page.path.replace(/^\/|\/$/g, "") || "index"}/page-data.json`;
    const { staticQueryHashes } = JSON.parse(await readFile(publicFile(dataFile), "utf8")) as {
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
