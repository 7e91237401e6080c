import type { GatsbyNode } from "gatsby";
import { listVersions } from "../../content/translations/translate";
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

/**
 * In `develop`, checks the content again after every change. Gatsby sees the updated checked copy, and reruns its
 * queries.
 */
export const onCreateDevServer: GatsbyNode["onCreateDevServer"] = ({ reporter }) => {
  let checking = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  function check(): void {
    checking = checking
      .then(() => checkAndCopy(reporter))
      .catch((error) => void reporter.error(getErrorMessage(error)));
  }
  // The watcher's initial "add" events count too, because files may have changed while Gatsby was starting.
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
  const photos = listVersions(content).flatMap((version) =>
    listPhotosInUse(version.content, listShownEditions(version.content, false)),
  );
  await preparePhotos(photos, reporter);
};
