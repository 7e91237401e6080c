import {
  buildSchema,
  defaultFieldResolver,
  type DefinitionNode,
  execute,
  type GraphQLFieldResolver,
  Kind,
  parse,
  visit,
} from "graphql";
import { memoise } from "../lib/util/memoise";
import type { Field } from "../site/graphql/field";
import { selectSource } from "../site/graphql/language-fields";
import { ENUMS, buildSiteTypes } from "../site/graphql/types";
import type { Source } from "../site/source";
import { documents } from "./gatsby";

function declareField([name, { type, args }]: [string, Field<never>]): string {
  const list = Object.entries(args ?? {}).map((arg) => arg.join(": "));
  return `${name}${list.length > 0 ? `(${list.join()})` : ""}: ${type}`;
}

const getSchema = memoise(() => {
  const types = buildSiteTypes();
  const declared = Object.entries(types).map(
    ([name, fields]) => `type ${name} { ${Object.entries(fields).map(declareField).join()} }`,
  );
  const fieldResolver: GraphQLFieldResolver<unknown, Source, unknown> = (parent, args, source, info) =>
    (types[info.parentType.name]?.[info.fieldName]?.resolve ?? defaultFieldResolver)(
      parent as never,
      args as never,
      selectSource(source, info),
      info,
    );
  return {
    schema: buildSchema(["scalar JSON", ENUMS, ...declared].join("\n"), { assumeValid: true }),
    fieldResolver,
  };
});

const parseDefinitions = memoise((text: string) => parse(text, { noLocation: true }).definitions);

/**
 * Returns a query with the fragments that it uses. It throws for a missing fragment, which GraphQL's `execute`
 * would silently skip.
 *
 * @public A test loads it by path.
 */
export const appendFragments = memoise((query: string): DefinitionNode[] => {
  const loaded = [...documents].flatMap((text) => parseDefinitions(text));
  const used = new Set(parseDefinitions(query));
  for (const definition of used) {
    visit(definition, {
      FragmentSpread({ name: { value } }) {
        const fragment = loaded.find(
          (each) => each.kind === Kind.FRAGMENT_DEFINITION && each.name.value === value,
        );
        if (!fragment)
          throw new Error(`Import the file of the fragment ${value} in src/preview/templates.ts.`);
        used.add(fragment);
      },
    });
  }
  return [...used];
});

/** Runs a page's or a component's own query. */
export async function runQuery(
  query: string,
  variableValues: Record<string, unknown>,
  source: Source,
): Promise<unknown> {
  const document = { kind: Kind.DOCUMENT, definitions: appendFragments(query) } as const;
  const { data, errors } = await execute({ ...getSchema(), document, variableValues, contextValue: source });
  if (errors) throw errors[0];
  return data;
}
