import { Command } from "commander";
import { runCommand } from "./run-command";
import { upgradeSite } from "./site/upgrade-site";

runCommand(
  new Command("npm run upgrade --")
    .description(
      "Installs a newer version, migrates the content, checks and builds. If anything fails, the site stays as it was.",
    )
    .argument("[source]", "a tarball or a Git URL of the package (default: where the site came from)")
    .action(async (source: string | undefined) => console.log(`\n${await upgradeSite({ source })}`)),
);
