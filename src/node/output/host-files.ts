import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../content/read/decode";
import { HEADERS_FILE, buildHeadersFile } from "../../host/headers";
import { escapeXml } from "../../lib/text/strings";

/** robots.txt, and a sitemap of `paths` where the site has an address; by their own paths. */
function buildCrawlerFiles(url: string | undefined, paths: readonly string[]): Map<string, string> {
  const robots = "User-agent: *\nAllow: /\n";
  if (!url) return new Map([["/robots.txt", robots]]);
  const entries = [...paths]
    .sort()
    .map((path) => `<url><loc>${escapeXml(url + encodeURI(path))}</loc></url>`);
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    "</urlset>\n",
  ];
  return new Map([
    ["/robots.txt", `${robots}\nSitemap: ${url}/sitemap.xml\n`],
    ["/sitemap.xml", sitemap.join("\n")],
  ]);
}

interface Site {
  url: string | undefined;
  pathPrefix: string;
  /** The pages that the sitemap lists. */
  pages: readonly string[];
  bundles: readonly string[];
  staticDir: string;
}

/**
 * The files for crawlers and hosts, by their paths. An editor's own robots.txt or sitemap in static/ is published in
 * place of ours, and their own _headers is followed by our rules.
 */
export function buildHostFiles({ url, pathPrefix, pages, bundles, staticDir }: Site): Map<string, string> {
  const isOwn = (file: string): boolean => existsSync(path.join(staticDir, file));
  const files = new Map([...buildCrawlerFiles(url, pages)].filter(([file]) => !isOwn(file)));
  const ownHeaders = isOwn(HEADERS_FILE)
    ? decodeText(readFileSync(path.join(staticDir, HEADERS_FILE))).text
    : "";
  return files.set(`/${HEADERS_FILE}`, buildHeadersFile(pathPrefix, bundles, ownHeaders));
}
