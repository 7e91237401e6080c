import { Command } from "commander";
import { formatChecklist } from "../content/new-edition/checklist";
import { createEdition } from "../content/new-edition/create";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";

runCommand(
  new Command("npm run new-edition --")
    .description("Starts an edition's folder from the current one. It never overwrites.")
    .argument("<year>", "the new edition's year")
    .action((year: string) => {
      const dir = contentDir();
      console.log(formatChecklist(createEdition(dir, year), dir));
    }),
);
