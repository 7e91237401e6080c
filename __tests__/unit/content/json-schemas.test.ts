import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { jsonSchemas } from "../../../src/content/json-schemas";

const readJson = (file: string): unknown => JSON.parse(fs.readFileSync(file, "utf8"));

const schemas = [...jsonSchemas()];

function fieldsOf(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = "properties" in schema ? Object.keys(schema.properties as object) : [];
  return [...own, ...Object.values(schema).flatMap(fieldsOf)];
}

test("schemas/ is current; if not, run `npm run schemas`", () => {
  const onDisk = fs.readdirSync("schemas").map((name) => [name, readJson(`schemas/${name}`)]);
  expect(Object.fromEntries(onDisk)).toEqual(Object.fromEntries(schemas));
});

test("VS Code is pointed at every schema", () => {
  expect(readJson(".vscode/settings.json")).toMatchObject({
    "json.schemas": schemas.map(([name]) => ({
      fileMatch: expect.arrayContaining([`**/${name.replace(".schema", "")}`]),
      url: `./schemas/${name}`,
    })),
  });
});

// The keys of words.json are listed where their English texts are.
test.each(schemas.filter(([name]) => name !== "words.schema.json"))(
  "the reference names every field of %s in that file's section",
  (name, schema) => {
    const sections = fs.readFileSync("docs/content.md", "utf8").split(/^#+ /m);
    const section = sections.find((text) => text.startsWith(name.replace(".schema", ""))) ?? "";
    const isNamed = (field: string): boolean => new RegExp(`[\`.]${field}[\`.[]`).test(section);
    expect(fieldsOf(schema).filter((field) => field !== "$schema" && !isNamed(field))).toEqual([]);
  },
);
