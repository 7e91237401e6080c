import { GALLERY_PATH } from "../../lib/routes";
import type { Collection } from "./collection";

export const GALLERY = "gallery";

/** The gallery's list describes photos that are added under Photos, and that the site orders by their names. */
export const asCaptions = (collection: Collection): Collection => ({
  ...collection,
  home: `${collection.home}${GALLERY}/`,
  route: GALLERY_PATH,
  canReorder: false,
  fields: collection.fields.map((field) =>
    field.key === "file" ? { ...field, hint: undefined, holds: "image", isReadOnly: true } : field,
  ),
});
