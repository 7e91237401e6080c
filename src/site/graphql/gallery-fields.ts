import type { Reporter } from "gatsby";
import type { GalleryEntry } from "../../content/model";
import { isIgnoredName, isPhotoName, isSampleImage, naturalOrder } from "../../content/read/file-names";
import { publishPhoto } from "../../node/photos/publish";
import { type Context, type EventNode, type Fields, type FileNode, findFiles, listOf } from "../source";

type GalleryPhoto = Partial<GalleryEntry> & { fileNode: FileNode; alt: string; sample: boolean };

export async function galleryOf({ year, name }: EventNode, context: Context): Promise<GalleryPhoto[]> {
  const entries = await listOf<GalleryEntry>(context, "gallery", year);
  const files = await findFiles(context, { relativeDirectory: `${year}/gallery` });
  return files
    .filter(({ base }) => isPhotoName(base) && !isIgnoredName(base))
    .sort((a, b) => naturalOrder(a.base, b.base))
    .map((fileNode, index) => {
      const entry = entries.find(
        ({ file }) => file.replace(/.*[/\\]/, "").normalize() === fileNode.base.normalize(),
      );
      const alt = entry?.alt ?? `Photo ${index + 1} from ${name}`;
      return {
        fileNode,
        alt,
        caption: entry?.caption,
        sample: entry?.sample ?? isSampleImage(fileNode.base),
      };
    });
}

export const galleryPhotoFields = (reporter: Reporter): Fields<GalleryPhoto> => ({
  alt: { type: "String!" },
  caption: { type: "String" },
  sample: { type: "Boolean!" },
  photo: {
    type: "Photo",
    resolve: ({ fileNode }) => publishPhoto({ file: fileNode.absolutePath, use: "GALLERY" }, reporter),
  },
});
