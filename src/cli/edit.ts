import { Command } from "commander";
import { describeListenError, parsePort } from "../host/server";
import { diskFolder, refuseOtherFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { enterBuildFolder } from "./build-folder";
import { runCommand } from "./run-command";
import { openStore, turnOnEditor } from "./saving";
import { stopWithNpm } from "./stop-with-npm";

const PORT = "9001";

async function edit({
  preview,
  turnOn,
  branch,
}: {
  preview: boolean;
  turnOn?: string;
  branch: string;
}): Promise<void> {
  const dir = contentDir();
  const folder = diskFolder(dir);
  if (folder.list().files.length === 0)
    throw new Error(`There is no content in ${folder.name}. Check CONTENT_DIR.`);
  refuseOtherFolder(dir);
  if (turnOn !== undefined) {
    await turnOnEditor(await openStore(dir), turnOn, branch);
    return console.log(`The next build publishes the editor, which will save to ${turnOn} on GitHub.`);
  }
  const port = parsePort(process.env.PORT?.trim() || PORT);
  enterBuildFolder();
  // This module looks for our code in the working folder as it loads.
  const { serveEditor } = await import("../node/admin/server");
  const { url } = await serveEditor({ dir, port, hidesPreview: !preview }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.syscall === "listen" ? new Error(describeListenError(error, port, undefined)) : error;
    },
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  stopWithNpm(() => process.exit(0));
  console.log(`The editor is at ${url}/\nIt saves to ${folder.name}. Press Ctrl+C to stop.`);
}

runCommand(
  new Command("npm run edit --")
    .description(`Opens the editor on the content folder, on port ${PORT} or PORT.`)
    .option("--no-preview", "start each form with its preview closed")
    .option(
      "--turn-on <owner/name>",
      "open nothing, and set the site to publish an editor that saves to this repository",
    )
    .option("--branch <name>", "with --turn-on, the branch that is published", "main")
    .action(edit),
);
