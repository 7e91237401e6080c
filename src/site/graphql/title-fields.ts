import { plainTitle, titleNodes } from "../maths";
import { siteOf } from "../source";
import type { Fields } from "./field";

/** A title that may hold formulas: as plain text under its own name, and as `typeset`. */
export const titleFields = <Key extends string>(key: Key): Fields<Record<Key, string>> => ({
  [key]: { type: "String!", resolve: (entry, _, source) => plainTitle(entry[key], siteOf(source)) },
  typeset: { type: "[JSON!]", resolve: (entry, _, source) => titleNodes(entry[key], siteOf(source)) },
});
