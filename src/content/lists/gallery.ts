import * as z from "zod";
import { forEachRepeat } from "../checks/repeats";
import { code, sample, text } from "../model/fields";
import { createGuesser } from "../near-miss";
import type { List } from "./list";

const entry = z.object({
  file: code("The name of a photo in gallery/.").meta({ title: "Photo" }),
  alt: text("What it shows, for those who cannot see it.").optional().meta({ title: "Description" }),
  caption: text("A line under the photo.").optional(),
  sample,
});

export type GalleryEntry = z.infer<typeof entry>;

export const gallery: List<typeof entry, { gallery: GalleryEntry }> = {
  label: "Captions of the gallery",
  singular: "caption",
  entry,
  newEdition: "none",
  photoFolder: "gallery",

  check({ year, photos, json: { gallery } }, problems) {
    const names = new Set(photos.map((name) => name.normalize("NFC")));
    const guess = createGuesser([...names]);
    const files = (gallery.valid ?? []).map((entry) => entry?.file?.normalize("NFC"));
    files.forEach((file, index) => {
      if (file === undefined || names.has(file)) return;
      problems.error(gallery.locate(index, "file"), "unknown-photo", {
        name: file,
        year,
        guess: guess(file.replace(/.*[/\\]/, "")),
      });
    });
    forEachRepeat(files, (index, first) => {
      problems.error(gallery.locate(index, "file"), "photo-twice", { other: gallery.locate(first, "file") });
    });
  },
};
