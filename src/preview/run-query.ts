import { buildSchema, defaultFieldResolver, execute, type GraphQLFieldResolver, Kind, parse } from "graphql";
import { memoise } from "../lib/memoise";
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

/** Runs a page's or a component's own query, with every fragment that has been loaded. */
export async function runQuery(
  query: string,
  variableValues: Record<string, unknown>,
  source: Source,
): Promise<unknown> {
  const fragments = [...documents]
    .flatMap((text) => definitionsIn(text))
    .filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  // Execution passes over a fragment that it does not know, and the page would silently lack its fields.
  const names = new Set(fragments.map((fragment) => "name" in fragment && fragment.name?.value));
  const missing = [...documents]
    .flatMap((text) => text.match(/(?<=\.\.\.)\w+/g) ?? [])
    .find((name) => !names.has(name));
  if (missing)
    throw new Error(`The fragment ${missing} is in a file that src/preview/templates.ts does not load.`);

  const document = { kind: Kind.DOCUMENT, definitions: [...definitionsIn(query), ...fragments] } as const;
  const { data, errors } = await execute({ ...schemaOnce(), document, variableValues, contextValue: source });
  if (errors) throw errors[0];
  return data;
}
