import { describeKind, NODE_KINDS } from "../../content/model";
import type { Field as ModelField, TextField } from "../../content/model/field-tree";
import { readDeadline } from "../../content/time";
import type { PhotoUse } from "../../lib/media/photo-files";
import { toPlainTitle, parseAndTypesetText, typesetTitle } from "../maths";
import { getEvent, getSite, loadNamedPhoto } from "../source";
import { readEditionTime, getZone } from "../edition-time";
import { type Field, type FieldResolvers, getJsonTypeName, type TypeFields } from "./field";
import { capitalise } from "../../content/wording";

/** A title that may hold formulas: as plain text under its own name, and as `typeset`. */
export const createTitleFields = <Key extends string>(key: Key): FieldResolvers<Record<Key, string>> => ({
  [key]: { type: "String!", resolve: (entry, _, source) => toPlainTitle(entry[key], getSite(source)) },
  typeset: { type: "[JSON!]", resolve: (entry, _, source) => typesetTitle(entry[key], getSite(source)) },
});

/** Only what comes from site.json has no `year`. */
type Parent = Record<string, unknown> & { year?: number };

const getScalarType = (field: ModelField): string =>
  field.type === "number" ? (field.isWhole ? "Int" : "Float") : field.type === "flag" ? "Boolean" : "String";

type WorkedOutField = Field<Parent, { use?: PhotoUse }>;
type Resolver = Required<WorkedOutField>["resolve"];

/**
 * Creates the field for a text that needs converting: Markdown becomes a tree, an image's name a Photo, and a date
 * a timestamp.
 */
function createComputedField({ key, holds, use: usual = "WIDE" }: TextField): WorkedOutField | undefined {
  function resolveIfPresent(resolve: (text: string, ...rest: Parameters<Resolver>) => unknown): Resolver {
    return (parent, args, source) => {
      const text = parent[key];
      return typeof text === "string" ? resolve(text, parent, args, source) : null;
    };
  }
  switch (holds) {
    case "markdown":
    case "page":
      return {
        type: "[JSON!]",
        resolve: resolveIfPresent((text, _, __, source) => parseAndTypesetText(text, getSite(source))),
      };
    case "image":
      return {
        type: "Photo",
        args: { use: "PhotoUse" },
        resolve: resolveIfPresent((name, { year = "" }, { use }, source) =>
          loadNamedPhoto(source, String(year), name, use ?? (usual === "ICON" ? "LOGO" : usual)),
        ),
      };
    case "attributes":
      return { type: "JSON" };
    case "moment":
      return {
        type: "Float",
        resolve: resolveIfPresent((text, { year = 0 }, _, source) =>
          readEditionTime(text, getEvent(source, year)),
        ),
      };
    case "opening":
    case "closing":
      return {
        type: "Float",
        resolve: resolveIfPresent((text, { year = 0 }, _, source) => {
          const deadline = readDeadline(text, getZone(getEvent(source, year)));
          return holds === "opening" ? deadline?.from : deadline?.until;
        }),
      };
    default:
      return undefined;
  }
}

/** The GraphQL types of the content files, derived from the zod model so that each field is declared once. */
export function buildModelTypes(): TypeFields {
  const types: TypeFields = {};

  function addType(model: ModelField, name: string): string {
    if (model.type === "list") return `[${addType(model.item, name)}!]`;
    if (model.type !== "object") return getScalarType(model);
    const fields: FieldResolvers<Parent> = {};
    for (const child of model.fields) {
      const { key, type, isRequired } = child;
      const field = (type === "text" && createComputedField(child)) || {
        type: addType(child, name + capitalise(key)),
      };
      if (type === "list") field.resolve = (parent): unknown => parent[key] ?? [];
      if (type === "list" || isRequired) field.type += "!";
      fields[key === "id" ? "jsonId" : key] = field;
    }
    types[name] = fields;
    return name;
  }

  for (const kind of NODE_KINDS) {
    const name = getJsonTypeName(kind);
    addType(describeKind(kind), name);
    if (kind !== "site") types[name] = { ...types[name], year: { type: "Int!" } };
  }
  return types;
}
