import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { isSitePath } from "../../lib/addresses/links";
import { addTrailingSlash } from "../../lib/addresses/routes";
import { normaliseFormerAddress } from "../../content/site-map/redirects";
import { escapeXml } from "../../lib/text/strings";
import { createLocale, type Locale } from "../../site/locale";
import { hideWaitingLinks } from "../../site/menus";
import { getPublicPath } from "./public-folder";
import type { Build, SiteFiles } from "./build";

/** This script keeps the URL's #anchor, which a meta refresh alone would drop. */
const SCRIPT = "var to=document.links[0];location.replace(to.href+(to.hash?'':location.hash))";
const POLICY = `default-src 'none'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** Renders a redirect page. Its `data-version` makes an open tab of the old page reload, and so follow the redirect. */
function renderRedirectPage(href: string, canonical: string, { language, direction, t }: Locale): string {
  const moved = escapeXml(t("redirect.moved"));
  return (
    `<!DOCTYPE html><html lang="${language}" dir="${direction}"><head><meta charset="utf-8">` +
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
    `<meta name="viewport" content="width=device-width, initial-scale=1"><title>${moved}</title>` +
    `<link rel="canonical" href="${escapeXml(canonical)}"><meta http-equiv="refresh" content="0; url=${escapeXml(href)}">` +
    `</head><body><main><h1><a href="${escapeXml(href)}">${moved}</a></h1></main><script data-redirect data-version="moved">${SCRIPT}</script></body></html>\n`
  );
}

/** A small page at each former address. Unlike a host's own rules, it works on every host. */
export function* buildRedirectPages({ content, url, pathPrefix, localise }: Build): SiteFiles {
  const locale = createLocale(content.site.language, content.words);
  const base = localise("/").slice(0, -1);
  // A former site may have had its own /es/schedule/, where there is now a page of ours.
  const translatedPages = new Set(
    content.siteMap.routes.flatMap(({ path, template }) =>
      template ? content.languages.map((language) => (language.base + path).toLowerCase()) : [],
    ),
  );
  const forwards = content.siteMap.forwards.filter(({ from }) => !hasOwnPageFile(from));
  const addresses = new Set(
    [...content.siteMap.routes.map(({ path }) => path), ...forwards.map(({ from }) => from)].map((path) =>
      addTrailingSlash(path).toLowerCase(),
    ),
  );
  for (const { from, to } of [...(hideWaitingLinks(content).redirects ?? []), ...forwards]) {
    const address = normaliseFormerAddress(from);
    if (translatedPages.has(addTrailingSlash(address).toLowerCase()) || localise(address) !== base + address)
      continue;
    // Most addresses become a folder with an index.html, so that "/cfp.php" opens as a page. "/cfp.html" is a plain
    // file, unless "/cfp/" exists: Netlify would serve the file for both, and loop.
    const isFile = /\.html?$/.test(address) && !addresses.has(address.toLowerCase().replace(/\.html?$/, "/"));
    // An earlier build may have written a file where a folder is now needed, or the reverse.
    if (statSync(getPublicPath(base + address), { throwIfNoEntry: false })?.isFile() === !isFile)
      rmSync(getPublicPath(base + address), { recursive: true });
    const [href, canonical] = isSitePath(to)
      ? [pathPrefix + localise(to), (url ?? pathPrefix) + localise(to)]
      : [to, to];
    yield [
      isFile ? address : `${addTrailingSlash(address)}index.html`,
      renderRedirectPage(href, canonical, locale),
    ];
  }
}

/** Whether a developer's own page has this address, as src/pages/fees.tsx has "/fees/". The site map cannot know. */
export const hasOwnPageFile = (address: string): boolean =>
  readdirSync("src/pages").some((file) => `/${file.replace(/\..*/, "")}/` === address);
