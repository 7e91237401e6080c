import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { fieldReference } from "../../../src/content/field-reference";
import { jsonSchemas } from "../../../src/content/json-schemas";

const readJson = (file: string): unknown => JSON.parse(fs.readFileSync(file, "utf8"));

const schemas = [...jsonSchemas()];

test("schemas/ is current; if not, run `npm run schemas`", () => {
  const onDisk = fs.readdirSync("schemas").map((name) => [name, readJson(`schemas/${name}`)]);
  expect(Object.fromEntries(onDisk)).toEqual(Object.fromEntries(schemas));
});

test("VS Code is pointed at every schema", () => {
  expect(readJson(".vscode/settings.json")).toMatchObject({
    "json.schemas": schemas.map(([name]) => ({
      fileMatch: expect.arrayContaining([
        `**/${name.replace(".schema", "").replace("translations", "$&/*")}`,
      ]),
      url: `./schemas/${name}`,
    })),
  });
});

test("docs/fields.md is current; if not, run `npm run schemas`", () => {
  expect(fs.readFileSync("docs/fields.md", "utf8")).toBe(fieldReference());
  expect(fieldReference()).toContain("| **`presentations.session`** | id | The session, by its id. |");
});
