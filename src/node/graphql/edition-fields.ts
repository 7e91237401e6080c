import type { Reporter } from "gatsby";
import type { GalleryEntry } from "../../content/model";
import { isIgnoredName, isPhotoName, isSampleImage, naturalOrder } from "../../content/read/file-names";
import { formatDays } from "../../lib/dates";
import { listPath, listPaths } from "../../lib/routes";
import { publishPhoto } from "../photos/publish";
import {
  type Context,
  type EventNode,
  type FileNode,
  type Fields,
  findEntry,
  findFiles,
  listOf,
  siteOf,
  type TypeFields,
} from "./nodes";
import { personFields } from "./programme-fields";

type GalleryPhoto = Partial<GalleryEntry> & { fileNode: FileNode; alt: string; sample: boolean };

async function galleryOf({ year, name }: EventNode, context: Context): Promise<GalleryPhoto[]> {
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

const galleryPhotoFields = (reporter: Reporter): Fields<GalleryPhoto> => ({
  alt: { type: "String!" },
  caption: { type: "String" },
  sample: { type: "Boolean!" },
  photo: {
    type: "Photo",
    resolve: ({ fileNode }) => publishPhoto({ file: fileNode.absolutePath, use: "GALLERY" }, reporter),
  },
});

/** What an edition has beyond the fields of its event.json. */
const editionFields: Fields<EventNode> = {
  isCurrent: {
    type: "Boolean!",
    resolve: async ({ year }, _, context) => year === (await siteOf(context)).currentEdition,
  },
  isDraft: {
    type: "Boolean!",
    resolve: async ({ year }, _, context) => year > (await siteOf(context)).currentEdition,
  },
  dates: { type: "String!", resolve: ({ days }) => formatDays(days ?? []) },
  paths: {
    type: "EditionPaths!",
    resolve: async ({ year }, _, context) => ({
      ...listPaths({ year, isCurrent: year === (await siteOf(context)).currentEdition }),
      papers: listPath("papers", year),
    }),
  },
  bannerIsSample: { type: "Boolean!", resolve: ({ banner }) => isSampleImage(banner) },
  home: { type: "HomeJson", resolve: ({ year }, _, context) => findEntry(context, "home", { year }) },
  committee: {
    type: "[CommitteeJson!]!",
    resolve: ({ year }, _, context) => listOf(context, "committee", year),
  },
  speakers: {
    type: "[SpeakersJson!]!",
    resolve: ({ year }, _, context) => listOf(context, "speakers", year),
  },
  ambassadors: {
    type: "[AmbassadorsJson!]!",
    resolve: ({ year }, _, context) => listOf(context, "ambassadors", year),
  },
  gallery: { type: "[GalleryPhoto!]!", resolve: (event, _, context) => galleryOf(event, context) },
  photoCount: {
    type: "Int!",
    resolve: async (event, _, context) => (await galleryOf(event, context)).length,
  },
};

export const editionTypes = (reporter: Reporter): TypeFields => ({
  EventJson: editionFields,
  EditionPaths: { schedule: { type: "String!" }, speakers: { type: "String!" }, papers: { type: "String!" } },
  CommitteeJson: personFields,
  HomeJsonMessages: personFields,
  GalleryPhoto: galleryPhotoFields(reporter),
});
