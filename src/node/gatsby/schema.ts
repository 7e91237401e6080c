import type { GatsbyNode } from "gatsby";
import { allLists } from "../../content/lists";
import { PHOTO_WIDTHS } from "../photos/uses";
import { dependOnBuild } from "./node-source";
import { editionTypes } from "../../site/graphql/edition-fields";
import { NODE_KINDS } from "../../site/json-schema";
import { layoutTypes } from "../../site/graphql/layout-fields";
import { modelTypes } from "../../site/graphql/model-types";
import { type EventNode, type Field, type Fields, listOf } from "../../site/source";
import { pageTypes } from "../../site/graphql/page-fields";
import { programmeTypes } from "../../site/graphql/programme-fields";
import { publicationFields } from "../graphql/publication";
import { rootFields } from "../../site/graphql/root-fields";
import { jsonTypeName } from "../../site/graphql/type-names";

// Nothing is inferred, Gatsby's own types included, so the generated types are the same for any content.
const PLAIN_TYPES = `
  enum PhotoUse { ${Object.keys(PHOTO_WIDTHS).join(" ")} }
  type Photo { hash: String!, width: Int!, height: Int!, widths: [Int!]!, colour: String, tone: String }
  type File implements Node @dontInfer { absolutePath: String!, relativePath: String!, relativeDirectory: String! }
  type BuildClock implements Node @dontInfer { id: ID! }
  type CleanJson implements Node @dontInfer { name: String! }
  type Directory implements Node @dontInfer { relativePath: String! }
  type Site implements Node @dontInfer { host: String, port: Int }
`;

/** An edition has each list as a field, in the file's order, unless a field of that name is declared elsewhere. */
const listFields = (): Fields<EventNode> =>
  Object.fromEntries(
    allLists().map(([name]): [string, Field<EventNode>] => [
      name,
      { type: `[${jsonTypeName(name)}!]!`, resolve: ({ year }, _, context) => listOf(context, name, year) },
    ]),
  );

function tracked({ resolve, ...field }: Field<never>): Field<never> {
  if (!resolve) return field;
  return {
    ...field,
    resolve: (source, args, context) => {
      dependOnBuild(context);
      return resolve(source, args, context);
    },
  };
}

export const createSchemaCustomization: GatsbyNode["createSchemaCustomization"] = ({
  actions,
  schema,
  reporter,
}) => {
  const types = modelTypes(reporter);
  const extend = (name: string, fields: Fields<never>): void =>
    void types.set(name, { ...types.get(name), ...fields });
  const typesOfEditions = NODE_KINDS.filter((kind) => kind !== "site").map(jsonTypeName);
  const nodeTypes = [...typesOfEditions, jsonTypeName("site"), "Publication"];

  for (const name of typesOfEditions) extend(name, { year: { type: "Int!" } });
  for (const added of [
    { EventJson: listFields() },
    { Publication: publicationFields, Query: rootFields },
    layoutTypes(),
    editionTypes(reporter),
    programmeTypes(),
    pageTypes(reporter),
  ]) {
    for (const [name, fields] of Object.entries(added)) extend(name, fields);
  }

  actions.createTypes(PLAIN_TYPES);
  for (const [name, declared] of types) {
    const fields = Object.fromEntries(Object.entries(declared).map(([key, field]) => [key, tracked(field)]));
    const node = nodeTypes.includes(name) && { interfaces: ["Node"], extensions: { infer: false } };
    actions.createTypes(
      schema.buildObjectType({ name, fields, ...node } as Parameters<typeof schema.buildObjectType>[0]),
    );
  }
};
