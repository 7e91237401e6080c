import path from "node:path";
import type { Reporter } from "gatsby";
import { parseText } from "../../content/markdown";
import { readDeadline } from "../../content/time";
import { instantOf, zoneOf } from "../edition-time";
import type { PhotoUse } from "../../node/photos/uses";
import { contentDir } from "../../node/settings";
import { type JsonSchema, jsonSchemaOf, NODE_KINDS } from "../json-schema";
import { eventOf, type Field, type Fields } from "../source";
import { namedPhoto } from "../../node/graphql/photos";
import { capitalised, jsonTypeName } from "./type-names";

/** Only what comes from site.json has no `year`. */
type Source = Record<string, unknown> & { year?: number };

export type ObjectTypes = Map<string, Fields<never>>;

const SCALARS: Record<string, string> = {
  string: "String",
  integer: "Int",
  number: "Float",
  boolean: "Boolean",
};

type WorkedOutField = Field<Source, { use?: PhotoUse }>;
type Resolver = Required<WorkedOutField>["resolve"];

/** A text that holds Markdown, an image or a moment reaches the page worked out, never as it was typed. */
function workedOutField(
  key: string,
  { holds, use: usual = "WIDE" }: JsonSchema,
  reporter: Reporter,
): WorkedOutField | undefined {
  function whenGiven(resolve: (text: string, ...rest: Parameters<Resolver>) => unknown): Resolver {
    return (source, args, context) => {
      const text = source[key];
      return typeof text === "string" ? resolve(text, source, args, context) : null;
    };
  }
  switch (holds) {
    case "markdown":
      return { type: "[JSON!]", resolve: whenGiven((text) => parseText(text)) };
    case "image":
      return {
        type: "Photo",
        args: { use: "PhotoUse" },
        resolve: whenGiven((name, { year = "" }, { use }, context) =>
          namedPhoto(
            context,
            path.join(contentDir(), String(year)),
            name,
            use ?? (usual === "ICON" ? "LOGO" : usual),
            reporter,
          ),
        ),
      };
    case "moment":
      return {
        type: "Float",
        resolve: whenGiven(async (text, { year = 0 }, _, context) =>
          instantOf(text, await eventOf(context, year)),
        ),
      };
    case "opening":
    case "closing":
      return {
        type: "Float",
        resolve: whenGiven(async (text, { year = 0 }, _, context) => {
          const deadline = readDeadline(text, zoneOf(await eventOf(context, year)));
          return holds === "opening" ? deadline?.from : deadline?.until;
        }),
      };
    default:
      return undefined;
  }
}

/** The GraphQL types of the content files, derived from the zod model so that each field is declared once. */
export function modelTypes(reporter: Reporter): ObjectTypes {
  const types: ObjectTypes = new Map();

  function typeOf(schema: JsonSchema, name: string): string {
    if (schema.items) return `[${typeOf(schema.items, name)}!]`;
    if (!schema.properties) return SCALARS[schema.type ?? "string"] ?? "String";
    const fields: Fields<Source> = {};
    for (const [key, property] of Object.entries(schema.properties)) {
      const field = workedOutField(key, property, reporter) ?? {
        type: typeOf(property, name + capitalised(key)),
      };
      if (property.items) field.resolve = (source): unknown => source[key] ?? [];
      if (property.items || schema.required?.includes(key)) field.type += "!";
      fields[key === "id" ? "jsonId" : key] = field;
    }
    types.set(name, fields);
    return name;
  }

  for (const kind of NODE_KINDS) typeOf(jsonSchemaOf(kind), jsonTypeName(kind));
  return types;
}
