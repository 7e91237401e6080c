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

/** Fields by the name of their type. They are added to a type that exists, and make one that does not. */
export type TypeFields = Record<string, FieldResolvers<never>>;
