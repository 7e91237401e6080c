import { readDeadline } from "../../content/time";
import type { PhotoUse } from "../../lib/media/photo-files";
import { textNodes } from "../maths";
import { namedPhoto } from "../photos";
import { readEditionTime, getZone } from "../edition-time";
import { type JsonSchema, getJsonSchema, NODE_KINDS } from "../json-schema";
import { getEvent, getSite } from "../source";
import type { Field, FieldResolvers, TypeFields } from "./field";
import { capitalise, jsonTypeName } from "./type-names";

/** Only what comes from site.json has no `year`. */
type Parent = Record<string, unknown> & { year?: number };

const SCALARS: Record<string, string> = {
  string: "String",
  integer: "Int",
  number: "Float",
  boolean: "Boolean",
};

type WorkedOutField = Field<Parent, { use?: PhotoUse }>;
type Resolver = Required<WorkedOutField>["resolve"];

/** A text that holds Markdown, an image or a moment reaches the page worked out, never as it was typed. */
function workedOutField(key: string, { holds, use: usual = "WIDE" }: JsonSchema): WorkedOutField | undefined {
  function whenGiven(resolve: (text: string, ...rest: Parameters<Resolver>) => unknown): Resolver {
    return (parent, args, source) => {
      const text = parent[key];
      return typeof text === "string" ? resolve(text, parent, args, source) : null;
    };
  }
  switch (holds) {
    case "markdown":
      return {
        type: "[JSON!]",
        resolve: whenGiven((text, _, __, source) => textNodes(text, getSite(source))),
      };
    case "image":
      return {
        type: "Photo",
        args: { use: "PhotoUse" },
        resolve: whenGiven((name, { year = "" }, { use }, source) =>
          namedPhoto(source, String(year), name, use ?? (usual === "ICON" ? "LOGO" : usual)),
        ),
      };
    case "moment":
      return {
        type: "Float",
        resolve: whenGiven((text, { year = 0 }, _, source) => readEditionTime(text, getEvent(source, year))),
      };
    case "opening":
    case "closing":
      return {
        type: "Float",
        resolve: whenGiven((text, { year = 0 }, _, source) => {
          const deadline = readDeadline(text, getZone(getEvent(source, year)));
          return holds === "opening" ? deadline?.from : deadline?.until;
        }),
      };
    default:
      return undefined;
  }
}

/** The GraphQL types of the content files, derived from the zod model so that each field is declared once. */
export function modelTypes(): TypeFields {
  const types: TypeFields = {};

  function typeOf(schema: JsonSchema, name: string): string {
    if (schema.items) return `[${typeOf(schema.items, name)}!]`;
    if (!schema.properties) return SCALARS[schema.type ?? "string"] ?? "String";
    const fields: FieldResolvers<Parent> = {};
    for (const [key, property] of Object.entries(schema.properties)) {
      const field = workedOutField(key, property) ?? {
        type: typeOf(property, name + capitalise(key)),
      };
      if (property.items) field.resolve = (parent): unknown => parent[key] ?? [];
      if (property.items || schema.required?.includes(key)) field.type += "!";
      fields[key === "id" ? "jsonId" : key] = field;
    }
    types[name] = fields;
    return name;
  }

  for (const kind of NODE_KINDS) {
    const name = jsonTypeName(kind);
    typeOf(getJsonSchema(kind), name);
    if (kind !== "site") types[name] = { ...types[name], year: { type: "Int!" } };
  }
  return types;
}
