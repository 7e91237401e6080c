import type { GalleryEntry } from "../content/model";
import { isIgnoredName, isPhotoName, isSampleImage, naturalOrder } from "../content/read/file-names";
import { type EventEntry, getList, type Source } from "./source";

export interface GalleryPhoto {
  file: string;
  alt: string;
  caption?: string;
  sample: boolean;
}

/** The photos in an edition's gallery/, each with what gallery.json says of it. */
export function listGalleryPhotos({ year, name }: EventEntry, source: Source): GalleryPhoto[] {
  const folder = `${year}/gallery`;
  const entries = new Map(
    getList<GalleryEntry>(source, "gallery", year).map((entry) => [entry.file.normalize(), entry]),
  );
  return source
    .listFiles(folder)
    .filter((file) => isPhotoName(file) && !isIgnoredName(file))
    .sort(naturalOrder)
    .map((file, index) => {
      const {
        alt = `Photo ${index + 1} from ${name}`,
        caption,
        sample = isSampleImage(file),
      } = entries.get(file.normalize()) ?? {};
      return { file: `${folder}/${file}`, alt, caption, sample };
    });
}
