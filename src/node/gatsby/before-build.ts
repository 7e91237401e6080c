import type { GatsbyNode } from "gatsby";
import { currentAddress } from "../address";
import { shownEditions } from "../../site/entries";
import { isDeveloping } from "../settings";
import { checkAndCopy, checkedContent } from "./checked-content";
import { stampCache } from "./stale-cache";
import { preparePhotos } from "../photos/publish";
import { photosInUse } from "../photos/uses";

export const onPreBootstrap: GatsbyNode["onPreBootstrap"] = async ({ reporter, pathPrefix }) => {
  stampCache();
  await checkAndCopy(reporter);
  if (isDeveloping()) return;
  const content = checkedContent();
  if (!content) return reporter.panic("The content has errors, listed above. Nothing was built.");
  if (pathPrefix !== currentAddress().pathPrefix) {
    reporter.panic('The site\'s address has a path. Build with "npm run build", or set PREFIX_PATHS=true.');
  }
  await preparePhotos(photosInUse(content, shownEditions(content, false)), reporter);
};
