import { watch } from "chokidar";
import type { GatsbyNode } from "gatsby";
import { getErrorMessage } from "../../content/wording";
import { contentDir } from "../settings";
import { checkAndCopy } from "./checked-content";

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
