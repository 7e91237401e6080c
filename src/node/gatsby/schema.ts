import type { GatsbyNode } from "gatsby";
import type { GraphQLResolveInfo } from "graphql";
import { selectSource } from "../../site/graphql/language-fields";
import { type Field, getJsonTypeName } from "../../site/graphql/field";
import { ENUMS, buildSiteTypes } from "../../site/graphql/types";
import { NODE_KINDS } from "../../content/model";
import { type NodeModel, createNodeSource } from "./node-source";

/** Gatsby adds a page's own context to that of its query. */
interface QueryContext {
  nodeModel: NodeModel;
  inLanguage?: string;
}

// Nothing is inferred, Gatsby's own types included, so the generated types are the same for any content.
const OTHER_NODES = `
  type File implements Node @dontInfer { absolutePath: String!, relativePath: String!, relativeDirectory: String! }
  type Directory implements Node @dontInfer { relativePath: String! }
  type Site implements Node @dontInfer { host: String, port: Int }
  type PagesJson implements Node @dontInfer { id: ID! }
  type PublicationJson implements Node @dontInfer { id: ID! }
  type AddressesJson implements Node @dontInfer { id: ID! }
  type TranslatedJson implements Node @dontInfer { id: ID! }
  type ClockJson implements Node @dontInfer { id: ID! }
`;

export const createSchemaCustomization: GatsbyNode["createSchemaCustomization"] = (args) => {
  const { actions, schema } = args;
  const getSource = createNodeSource(args);
  const onNodes = ({ resolve, ...field }: Field<never>): object => ({
    ...field,
    ...(resolve && {
      resolve: (parent: never, values: never, context: QueryContext, info: GraphQLResolveInfo) =>
        resolve(parent, values, selectSource(getSource(context.nodeModel, context.inLanguage), info)),
    }),
  });

  actions.createTypes([ENUMS, OTHER_NODES]);
  for (const [name, declared] of Object.entries(buildSiteTypes())) {
    const fields = Object.fromEntries(Object.entries(declared).map(([key, field]) => [key, onNodes(field)]));
    const node = NODE_KINDS.map(getJsonTypeName).includes(name) && {
      interfaces: ["Node"],
      extensions: { infer: false },
    };
    actions.createTypes(
      schema.buildObjectType({ name, fields, ...node } as Parameters<typeof schema.buildObjectType>[0]),
    );
  }
};
