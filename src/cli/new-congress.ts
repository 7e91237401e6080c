import { Command } from "commander";
import { contentDir } from "../node/settings";
import { addCongressArguments, type CongressOptions, createCongress } from "./create-congress";
import { runCommand } from "./run-command";

runCommand(
  addCongressArguments(new Command("npm run new-congress --"))
    .description(
      "Writes the content folder (CONTENT_DIR, or data) of another congress. It asks for what is not given.",
    )
    .option("--replace", "remove all that the content folder holds")
    .action(async (name: string | undefined, options: CongressOptions) => {
      const report = await createCongress(contentDir(), name, options);
      console.log(`${report}\n\nLook at it with npm start, and fill it in with npm run edit.`);
    }),
);
