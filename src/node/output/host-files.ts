import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../content/read/decode";
import { HEADERS_FILE, headersFile } from "../../host/headers";
import { crawlerFiles } from "../../site/feeds/crawler-files";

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
export function hostFiles({ url, pathPrefix, pages, bundles, staticDir }: Site): Map<string, string> {
  const isOwn = (file: string): boolean => existsSync(path.join(staticDir, file));
  const files = new Map([...crawlerFiles(url, pages)].filter(([file]) => !isOwn(file)));
  const ownHeaders = isOwn(HEADERS_FILE)
    ? decodeText(readFileSync(path.join(staticDir, HEADERS_FILE))).text
    : "";
  return files.set(`/${HEADERS_FILE}`, headersFile(pathPrefix, bundles, ownHeaders));
}
