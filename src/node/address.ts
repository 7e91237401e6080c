import type { Site } from "../content/model";
import { readCleanJson } from "../content/read/json-file";
import { contentDir, type SiteAddress, siteAddress } from "../content/settings";

/** The site's address, which Gatsby's config needs before the content has been checked. */
export function currentAddress(): SiteAddress {
  const site = readCleanJson(contentDir(), "site.json")?.value as Site | undefined;
  return siteAddress(site?.url);
}
