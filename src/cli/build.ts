import { Command } from "commander";
import { enterBuildFolder } from "./build-folder";
import { runCommand } from "./run-command";
import { runGatsby, stopOnSignals } from "./run-gatsby";

runCommand(
  new Command("npm run build --")
    .description("Checks the content and writes the site to public/.")
    .argument("[flags...]", "flags of `gatsby build`, such as --verbose")
    .allowUnknownOption()
    .action(async (flags: string[]) => {
      stopOnSignals();
      enterBuildFolder();
      await runGatsby(["build", "--prefix-paths", ...flags], "The build failed.");
    }),
);
