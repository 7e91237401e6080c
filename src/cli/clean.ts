import fs from "node:fs";
import { Command } from "commander";
import { detectSiteKind } from "./own-package";
import { runCommand } from "./run-command";

runCommand(
  new Command("npm run clean")
    .description("Deletes public/ and .cache/, so that the next build starts from nothing.")
    .action(() => {
      // This refuses any other folder, whose public/ is not ours to delete.
      detectSiteKind(process.cwd());
      for (const folder of [".cache", "public"]) fs.rmSync(folder, { recursive: true, force: true });
      console.log("Deleted public/ and .cache/.");
    }),
);
