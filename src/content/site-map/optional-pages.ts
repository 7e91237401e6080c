import { GALLERY_PATH, listPath } from "../../lib/addresses/routes";
import { allLists } from "../lists";

/** The pages that come and go with an edition's content, each with the file or folder that fills it. */
export const OPTIONAL_PAGES: ReadonlyMap<string, string> = new Map([
  ...allLists().flatMap(([name, { page }]) => (page ? [[listPath(name), `${name}.json`] as const] : [])),
  [listPath("news"), "news/"],
  [GALLERY_PATH, "gallery/"],
]);
