import * as z from "zod";
import { ALL_SCHEMAS } from "./model";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The editor should not underline what `check` accepts, and should underline a key that it does not know. */
function asTheReaderTakesIt(schema: JsonSchema): void {
  delete schema.holds;
  delete schema.canBeOff;
  delete schema.since;
  delete schema.use;
  delete schema.translated;
  if (schema.type !== "object") return;
  for (const [key, field] of Object.entries(schema.properties ?? {})) {
    if (typeof field === "boolean") continue;
    if (key === "id") Object.assign(field, { type: ["string", "integer"] });
    if (!schema.required?.includes(key)) delete field.minLength;
  }
}

const FILE_PATTERNS: Partial<Record<string, string[]>> = {
  words: ["**/words.json", "**/words.*.json"],
  translations: ["**/translations/*.json"],
};

/** The setting that points VS Code at each schema. */
export const vsCodeSettings = (schemasDir = "./schemas"): object => ({
  "json.schemas": Object.keys(ALL_SCHEMAS).map((kind) => ({
    fileMatch: [
      ...(FILE_PATTERNS[kind] ?? [`**/${kind}.json`]),
      "!**/node_modules/**",
      "!**/public/**",
      "!**/.cache/**",
    ],
    url: `${schemasDir}/${kind}.schema.json`,
  })),
});

/** The files of schemas/, by name: completion and hints for the content files in VS Code. */
export function jsonSchemas(): Map<string, object> {
  return new Map(
    Object.entries(ALL_SCHEMAS).map(([kind, model]) => {
      const schema = z.toJSONSchema(model, {
        target: "draft-7",
        override: ({ jsonSchema }) => asTheReaderTakesIt(jsonSchema),
      });
      if (schema.properties) schema.properties.$schema = { type: "string" };
      // The last two keywords are VS Code's own.
      return [
        `${kind}.schema.json`,
        { title: `${kind}.json`, ...schema, allowComments: true, allowTrailingCommas: true },
      ];
    }),
  );
}
