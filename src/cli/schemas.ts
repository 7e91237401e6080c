import fs from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { jsonSchemas } from "../content/json-schemas";
import { runCommand } from "./run-command";

runCommand(
  new Command("npm run schemas").description("Writes schemas/ from the content model.").action(() => {
    fs.mkdirSync("schemas", { recursive: true });
    for (const [name, schema] of jsonSchemas()) {
      fs.writeFileSync(path.join("schemas", name), `${JSON.stringify(schema, undefined, 2)}\n`);
    }
    console.log("schemas/ is up to date.");
  }),
);
