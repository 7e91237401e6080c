import type { z } from "zod";
import type { ProblemList } from "../problem";
import type { EditionFiles } from "../read/edition-files";
import type { Route } from "../site-map/route";
import type { SheetRules } from "./sheet";

/** One kind of list. Its key in the registry is its file's name, its GraphQL type and its kind of import. */
export interface List<Entry extends z.ZodObject = z.ZodObject> {
  /** What editors call the list. */
  label: string;
  /** What they call one entry. */
  singular: string;
  entry: Entry;
  /** The format that brought it, if not the first. */
  since?: 2;
  /** Its entries have an `id` of their own. Where that stands in an address or a UID, letter case does not count. */
  ids?: "exact" | "caseless";
  /** What the schema cannot tell from one field alone. */
  check?(edition: EditionFiles, problems: ProblemList): void;
  /** What a new edition starts with: an empty file, or none. */
  newEdition: "empty" | "none";
  /** While it has entries, the template of its name is shown at /<year>/<name>/ and, if current, at /<name>/. */
  page?: { linkedFromHome: boolean };
  /** The anchors that its entries give to the page that shows them all. */
  anchors?(edition: EditionFiles): string[];
  /** Any other pages and files that its entries give. */
  routes?(edition: EditionFiles): Route[];
  /** Tells a sheet of this list by its file name. */
  sheetName?: RegExp;
  /** Its column headers and its matching rule. A list without them cannot be imported. */
  sheet?: SheetRules<z.infer<Entry>>;
}
