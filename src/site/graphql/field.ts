import type { Source } from "../source";
import { capitalise } from "../../content/wording";

/** The GraphQL type of a content file's nodes: "speakers" and "speakers.2030.0" both give SpeakersJson. */
export const getJsonTypeName = (fileName: string): string =>
  `${capitalise(fileName.replace(/\..*/, ""))}Json`;

export interface Field<Parent, Args = never> {
  type: string;
  args?: Record<string, string>;
  resolve?: (parent: Parent, args: Args, source: Source) => unknown;
}

/** A type's fields. `never` admits resolvers with any arguments. */
export type FieldResolvers<Parent> = Record<string, Field<Parent>>;

/** Fields by GraphQL type name. They extend the type if it exists, and create it otherwise. */
export type TypeFields = Record<string, FieldResolvers<never>>;
