import path from "node:path";
import { watch } from "chokidar";
import { Command } from "commander";
import { getErrorMessage } from "../content/wording";
import { siteRoot } from "../node/settings";
import { copyCode, enterBuildFolder } from "./build-folder";
import { runCommand } from "./run-command";
import { runGatsby, stopOnSignals } from "./run-gatsby";

async function develop(flags: string[]): Promise<void> {
  stopOnSignals();
  enterBuildFolder();
  function copyChanges(): void {
    try {
      copyCode(siteRoot(), process.cwd());
    } catch (error) {
      console.error(getErrorMessage(error));
    }
  }
  // Gatsby watches the build folder, so a change to a page of the site's own must be copied there.
  const watcher =
    process.cwd() === siteRoot()
      ? undefined
      : watch(path.join(siteRoot(), "src"), { ignoreInitial: true }).on("all", copyChanges);
  await runGatsby(["develop", ...flags], "Gatsby has stopped.").finally(() => watcher?.close());
}

runCommand(
  new Command("npm run develop --")
    .description("Shows the site at http://localhost:8000 as its files change.")
    .argument("[flags...]", "flags of `gatsby develop`, such as --port 8001")
    .allowUnknownOption()
    .action(develop),
);
