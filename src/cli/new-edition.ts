import { Command } from "commander";
import { formatNewEdition } from "../content/new-edition/checklist";
import { planEdition } from "../content/new-edition/plan";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";

runCommand(
  new Command("npm run new-edition --")
    .description("Starts an edition's folder from the current one. It never overwrites.")
    .argument("<year>", "the new edition's year")
    .action(async (year: string) => {
      const folder = diskFolder(contentDir());
      const { staticFiles, siteUrl } = checkOptionsOnDisk(contentDir());
      const edition = await planEdition(folder, year, { staticFiles, siteUrl });
      await folder.write(edition.changes);
      console.log(formatNewEdition(edition, folder.name));
    }),
);
