import fs from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { jsonSchemas, vsCodeSettings } from "../content/json-schemas";
import { runCommand } from "./run-command";

function writeJson(file: string, value: object): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(value, undefined, 2)}\n`);
}

runCommand(
  new Command("npm run schemas").description("Writes schemas/ from the content model.").action(() => {
    for (const [name, schema] of jsonSchemas()) writeJson(path.join("schemas", name), schema);
    writeJson(".vscode/settings.json", vsCodeSettings());
    console.log("schemas/ and .vscode/settings.json are up to date.");
  }),
);
