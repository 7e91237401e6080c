import type * as z from "zod";
import type { Event } from "../model/event";
import type { ProblemList } from "../problem";
import type { ParsedFile } from "../read/parsed-file";
import type { Route } from "../site-map/route";

/** An edition as it was read, with the lists that `Reads` names. `Reads` gives the type of each list's entries. */
export interface EditionWith<Reads> {
  year: number;
  photos: string[];
  json: { event: ParsedFile<Event> } & { [Name in keyof Reads]: ParsedFile<Reads[Name][]> };
}

/** One kind of list. Its key in the registry is its file's name, its GraphQL type and its kind of import. */
export interface List<Entry extends z.ZodObject = z.ZodObject, Reads = object> {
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
  check?(edition: EditionWith<Reads>, problems: ProblemList): void;
  /** What a new edition starts with: an empty file, or none. */
  newEdition: "empty" | "none";
  /** While it has entries, the template of its name is shown at /<year>/<name>/ and, if current, at /<name>/. */
  page?: { linkedFromHome: boolean };
  /** The anchors that its entries give to the page that shows them all. */
  anchors?(edition: EditionWith<Reads>): string[];
  /** Any other pages and files that its entries give. */
  routes?(edition: EditionWith<Reads>): Route[];
  /** Its entries describe the photos in this folder of the edition, each named by `file`. */
  photoFolder?: string;
  /** Recognises a sheet of this list by its name, such as "Speakers 2030.xlsx". */
  sheetName?: RegExp;
}
