import path from "node:path";

export const DEMO_DIR = "examples/demo";

/**
 * The folder with the site's data/ and static/. It is the working folder, except in the build folder of a site that
 * holds only its content: see src/cli/build-folder.ts.
 */
export const siteRoot = (): string => process.env.CONGRESS_SITE_ROOT ?? process.cwd();

/** The content folder that every command works on. */
export function contentDir(): string {
  return path.resolve(siteRoot(), process.env.CONTENT_DIR?.trim() || "data");
}

export interface SiteAddress {
  /** The site's root without a closing slash, prefix included; absent when no address is set. */
  url?: string;
  /** "" or a path such as "/congress". */
  pathPrefix: string;
}

/** `SITE_URL` overrides the address in site.json. One that cannot be read counts as none: `check` reports it. */
export function siteAddress(urlInSiteJson: string | undefined): SiteAddress {
  const text = process.env.SITE_URL?.trim() || urlInSiteJson;
  if (!text || !URL.canParse(text)) return { pathPrefix: "" };
  const { origin, pathname } = new URL(text);
  const pathPrefix = pathname.replace(/\/+$/, "");
  return { url: origin + pathPrefix, pathPrefix };
}

export const isDeveloping = (): boolean => process.env.gatsby_executing_command === "develop";
