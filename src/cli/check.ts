import { Command, Option } from "commander";
import { checkContent } from "../content/check";
import { formatAnnotations, formatJson, formatReport } from "../content/report";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";

interface Options {
  strict?: boolean;
  json?: boolean;
  github?: boolean;
}

async function check({ strict, json, github }: Options): Promise<void> {
  const dir = contentDir();
  const folder = diskFolder(dir);
  const result = await checkContent(folder, checkOptionsOnDisk(dir));
  if (github && result.problems.length) {
    console.log(formatAnnotations(result.problems, dir, process.env.GITHUB_WORKSPACE ?? process.cwd()));
  }
  console.log(json ? formatJson(result) : formatReport(result, folder.name));
  const hasLeftovers = result.problems.length + result.standIns.length > 0;
  if (!result.content || (strict && hasLeftovers)) process.exitCode = 1;
}

runCommand(
  new Command("npm run check --")
    .description(
      "Checks the content folder (CONTENT_DIR, or data) and lists what is left to do for the launch.",
    )
    .option("--strict", "fail on a warning or a stand-in too")
    .option("--json", "print the result as JSON")
    .addOption(new Option("--github", "also print annotations for GitHub Actions").conflicts("json"))
    .action(check),
);
