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
import { ENUMS, siteTypes } from "../site/graphql/types";
import type { Source } from "../site/source";
import { documents } from "./gatsby";

function declaration([name, { type, args }]: [string, Field<never>]): string {
  const list = Object.entries(args ?? {}).map((arg) => arg.join(": "));
  return `${name}${list.length > 0 ? `(${list.join()})` : ""}: ${type}`;
}

const schemaOnce = memoise(() => {
  const types = siteTypes();
  const declared = Object.entries(types).map(
    ([name, fields]) => `type ${name} { ${Object.entries(fields).map(declaration).join()} }`,
  );
  const fieldResolver: GraphQLFieldResolver<unknown, Source, unknown> = (parent, args, source, info) =>
    (types[info.parentType.name]?.[info.fieldName]?.resolve ?? defaultFieldResolver)(
      parent as never,
      args as never,
      source,
      info,
    );
  return {
    schema: buildSchema(["scalar JSON", ENUMS, ...declared].join("\n"), { assumeValid: true }),
    fieldResolver,
  };
});

const definitionsIn = memoise((text: string) => parse(text, { noLocation: true }).definitions);

/** A query with the fragments that it uses. Execution would pass over an unknown one in silence. */
export const appendFragments = memoise((query: string): DefinitionNode[] => {
  const loaded = [...documents].flatMap((text) => definitionsIn(text));
  const used = new Set(definitionsIn(query));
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
  const { data, errors } = await execute({ ...schemaOnce(), document, variableValues, contextValue: source });
  if (errors) throw errors[0];
  return data;
}
