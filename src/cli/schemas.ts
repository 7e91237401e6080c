import fs from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { fieldReference } from "../content/field-reference";
import { jsonSchemas, vsCodeSettings } from "../content/json-schemas";
import { runCommand } from "./run-command";

function writeJson(file: string, value: object): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(value, undefined, 2)}\n`);
}

runCommand(
  new Command("npm run schemas")
    .description("Writes schemas/ and docs/fields.md from the content model.")
    .action(() => {
      for (const [name, schema] of jsonSchemas()) writeJson(path.join("schemas", name), schema);
      writeJson(".vscode/settings.json", vsCodeSettings());
      fs.writeFileSync("docs/fields.md", fieldReference());
      console.log("schemas/, docs/fields.md and .vscode/settings.json are up to date.");
    }),
);
