// An older version's `upgrade` runs this command of the newer one, so its name must stay.
import { Command } from "commander";
import { checkContent } from "../content/check";
import { FORMAT } from "../content/model/fields";
import { formatProblems } from "../content/report";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";
import { openStore, saveFromTerminal } from "./saving";

async function migrate(): Promise<void> {
  const dir = contentDir();
  const folder = diskFolder(dir);
  const { content, problems, folder: opened } = await checkContent(folder, checkOptionsOnDisk(dir));
  if (!content) throw new Error(formatProblems(problems, folder.name));
  const { format } = content.site;
  if (format === FORMAT) return;
  // The folder uses a newer name for something else, and opens only because it has the older format.
  if (opened !== folder)
    return console.log(
      `The content keeps format ${format ?? 1} until the warnings of "npm run check" are fixed.`,
    );
  await saveFromTerminal(await openStore(dir), {
    message: `Moved the content to format ${FORMAT}`,
    plan: () => [{ kind: "json", file: "site.json", base: { format }, wanted: { format: FORMAT } }],
  });
  console.log(`The content went from format ${format ?? 1} to ${FORMAT}.`);
}

runCommand(
  new Command("congress migrate").description("Brings the content to the newest format.").action(migrate),
);
