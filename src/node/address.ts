import { ProblemList } from "../content/problem";
import { readJsonFile } from "../content/read/json-file";
import { diskFolder } from "./disk/disk-folder";
import { contentDir, type SiteAddress, siteAddress } from "./settings";

/** The site's address, which Gatsby's config and the server need before the content has been checked. */
export function currentAddress(): SiteAddress {
  return siteAddress(
    readJsonFile(diskFolder(contentDir()), "site.json", "site", new ProblemList()).valid?.url,
  );
}
