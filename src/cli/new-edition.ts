import { Command } from "commander";
import { addFiles, type Edit } from "../changes/edits";
import { formatNewEdition } from "../content/new-edition/checklist";
import { type NewEdition, planEdition } from "../content/new-edition/plan";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";
import { openStore, saveFromTerminal } from "./saving";

async function startEdition(year: string): Promise<void> {
  const store = await openStore(contentDir());
  let edition: NewEdition | undefined;
  async function plan(): Promise<Edit[]> {
    edition = await store.runWithPictures((folder) => planEdition(folder, year, store.checkOptions));
    return addFiles(edition.files);
  }
  await saveFromTerminal(store, { message: `Started the edition of ${year}`, plan });
  if (edition) console.log(formatNewEdition(edition, store.name));
}

runCommand(
  new Command("npm run new-edition --")
    .description("Starts an edition's folder from the current one. It never overwrites.")
    .argument("<year>", "the new edition's year")
    .action(startEdition),
);
