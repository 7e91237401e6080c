import type { Site } from "./model";
import { readCleanJson } from "./read/json-file";
import { contentDir, type SiteAddress, siteAddress } from "./settings";

/** The site's address, which Gatsby's config and the server need before the content has been checked. */
export function currentAddress(): SiteAddress {
  const site = readCleanJson(contentDir(), "site.json")?.value as Site | undefined;
  return siteAddress(site?.url);
}
