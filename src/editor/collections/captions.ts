import { GALLERY_PATH } from "../../lib/addresses/routes";
import type { Collection } from "./collection";

/** A list that describes photos that are added under Photos, and that the site orders by their names. */
export const toCaptionsCollection = (collection: Collection, folder: string): Collection => ({
  ...collection,
  home: `${collection.home}${folder}/`,
  route: GALLERY_PATH,
  canReorder: false,
  fields: collection.fields.map((field) =>
    field.key === "file" ? { ...field, hint: undefined, holds: "image", isReadOnly: true } : field,
  ),
});
