import { plainTitle, titleNodes } from "../maths";
import { getSite } from "../source";
import type { FieldResolvers } from "./field";

/** A title that may hold formulas: as plain text under its own name, and as `typeset`. */
export const titleFields = <Key extends string>(key: Key): FieldResolvers<Record<Key, string>> => ({
  [key]: { type: "String!", resolve: (entry, _, source) => plainTitle(entry[key], getSite(source)) },
  typeset: { type: "[JSON!]", resolve: (entry, _, source) => titleNodes(entry[key], getSite(source)) },
});
