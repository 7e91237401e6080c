import { decodeLink } from "../../content/markdown";
import type { Content } from "../../content/content";
import type { MarkdownPage } from "../../content/markdown-pages/page";
import type { Field } from "../../content/model/field-tree";
import { getFolder } from "../../content/read/file-names";
import type { PhotoUse } from "../../lib/media/photo-files";
import { findFile } from "../disk/find-file";
import { describeKind, type Edition, NODE_KINDS, type NodeKind } from "../../content/model";
import { contentDir } from "../settings";

export interface UsedPhoto {
  file: string;
  use: PhotoUse;
}

function resolvePhotos(folder: string, use: PhotoUse, names: readonly string[]): UsedPhoto[] {
  return names.flatMap((name) => findFile(contentDir(), name, folder) ?? []).map((file) => ({ file, use }));
}

/** The images that a file's value names, wherever the model has an image field. */
function findPhotos(folder: string, value: unknown, field: Field): UsedPhoto[] {
  if (value === undefined) return [];
  if (field.type === "list")
    return (value as unknown[]).flatMap((entry) => findPhotos(folder, entry, field.item));
  if (field.type === "object")
    return field.fields.flatMap((child) =>
      findPhotos(folder, (value as Record<string, unknown>)[child.key], child),
    );
  return field.type === "text" && field.use && field.use !== "ICON"
    ? resolvePhotos(folder, field.use, [String(value)])
    : [];
}

function listEditionPhotos(edition: Edition, isCurrent: boolean): UsedPhoto[] {
  const folder = String(edition.year);
  // Only the current edition has a home page, and only the others have a banner.
  const unseen = isCurrent ? { event: { ...edition.event, banner: undefined } } : { home: {} };
  const shown: Partial<Record<NodeKind, unknown>> = { ...edition, ...unseen };
  return [
    ...NODE_KINDS.flatMap((kind) => findPhotos(folder, shown[kind], describeKind(kind))),
    ...resolvePhotos(`${folder}/gallery`, "GALLERY", edition.photos),
  ];
}

/** The pictures that the pages of `editions` will ask for. */
export function listPhotosInUse(content: Content, editions: readonly Edition[]): UsedPhoto[] {
  const { site, pages } = content;
  const isShown = ({ isWaiting, year }: MarkdownPage): boolean =>
    !isWaiting && (!year || editions.some((edition) => edition.year === year));
  const inPages = pages.filter(isShown).flatMap(({ file, references }) => {
    const images = references.filter(({ type }) => type === "image");
    return resolvePhotos(
      getFolder(file),
      "WIDE",
      images.map(({ target }) => decodeLink(target)),
    );
  });
  return [
    ...findPhotos("", site, describeKind("site")),
    ...inPages,
    ...editions.flatMap((edition) => listEditionPhotos(edition, edition.year === site.currentEdition)),
  ];
}
