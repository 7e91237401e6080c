import { allLists } from "../lists";
import { listPath, GALLERY_PATH } from "../../lib/addresses/routes";
import type { MarkdownPage } from "../markdown-pages/page";
import type { EditionFiles } from "../read/edition-files";
import type { JsonFile } from "../read/json-file";

/** What the site map is built from: the parsed content, which may have errors, and the year to treat as current. */

export interface SiteView {
  site: JsonFile<"site">;
  editions: readonly EditionFiles[];
  pages: readonly MarkdownPage[];
  /** The project's static/ folder: each file's size, by its path. */
  staticFiles: ReadonlyMap<string, number>;
  current: number;
}
/** The pages that exist only if the edition has their content, each with the file or folder that holds it. */

export const OPTIONAL_PAGES: ReadonlyMap<string, string> = new Map([
  ...allLists().flatMap(([name, { page }]) => (page ? [[listPath(name), `${name}.json`] as const] : [])),
  [listPath("news"), "news/"],
  [GALLERY_PATH, "gallery/"],
]);
