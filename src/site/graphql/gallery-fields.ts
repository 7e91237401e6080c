import { listGalleryPhotos, type GalleryPhoto } from "../gallery";
import { listField } from "./edition-fields";
import type { TypeFields } from "./field";

export const galleryTypes: TypeFields = {
  EventJson: { gallery: listField("GalleryPhoto", listGalleryPhotos) },
  GalleryPhoto: {
    alt: { type: "String!" },
    caption: { type: "String" },
    sample: { type: "Boolean!" },
    photo: { type: "Photo", resolve: ({ file }: GalleryPhoto, _, source) => source.photo(file, "GALLERY") },
  },
};
