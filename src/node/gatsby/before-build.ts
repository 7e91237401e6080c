import type { GatsbyNode } from "gatsby";
import { currentAddress } from "../address";
import { listShownEditions } from "../../site/entries";
import { contentDir, isDeveloping } from "../settings";
import { checkAndCopy, getCheckedContent } from "./checked-content";
import { stampCache } from "./stale-cache";
import { preparePhotos } from "../photos/publish";
import { listPhotosInUse } from "../photos/uses";
import { watch } from "chokidar";
import { getErrorMessage } from "../../content/wording";

/** Files that are saved together are checked together. */
const SETTLE_MS = 200;

/** `develop` checks the content again after every change. The new copy then sets Gatsby going. */
export const onCreateDevServer: GatsbyNode["onCreateDevServer"] = ({ reporter }) => {
  let checking = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  function check(): void {
    checking = checking
      .then(() => checkAndCopy(reporter))
      .catch((error) => void reporter.error(getErrorMessage(error)));
  }
  // The files that it finds at its start count too, since they may have changed while Gatsby started.
  watch(contentDir()).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(check, SETTLE_MS);
  });
};

export const onPreBootstrap: GatsbyNode["onPreBootstrap"] = async ({ reporter, pathPrefix }) => {
  stampCache();
  await checkAndCopy(reporter);
  if (isDeveloping()) return;
  const content = getCheckedContent();
  if (!content) return reporter.panic("The content has errors, listed above. Nothing was built.");
  if (pathPrefix !== currentAddress().pathPrefix) {
    reporter.panic('The site\'s address has a path. Build with "npm run build", or set PREFIX_PATHS=true.');
  }
  await preparePhotos(listPhotosInUse(content, listShownEditions(content, false)), reporter);
};
