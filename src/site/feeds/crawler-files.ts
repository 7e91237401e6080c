import { escapeXml } from "../../lib/text/escape-xml";

/** robots.txt, and a sitemap of `paths` where the site has an address; by their own paths. */
export function crawlerFiles(url: string | undefined, paths: readonly string[]): Map<string, string> {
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
