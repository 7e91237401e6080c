import type { MarkdownPage } from "../markdown-pages/page";
import type { EditionFiles } from "../read/edition-files";
import type { JsonFile } from "../read/json-file";

/** A content folder as it was read, faults and all, while `current` is the current edition. */
export interface SiteView {
  site: JsonFile<"site">;
  editions: readonly EditionFiles[];
  pages: readonly MarkdownPage[];
  /** The project's static/ folder: each file's size, by its path. */
  staticFiles: ReadonlyMap<string, number>;
  current: number;
}
