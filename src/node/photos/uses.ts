import path from "node:path";
import { decodeLink, referencesIn } from "../../content/markdown";
import type { Content, Edition } from "../../content/model";
import { findFile } from "../find-file";
import { contentDir } from "../settings";

/** The widths, in pixels, at which a picture is published for each use. A query names the use. */
export const PHOTO_WIDTHS = {
  BAR_LOGO: [224],
  LOGO: [240, 480],
  AVATAR: [128, 192],
  PORTRAIT: [128, 192, 320, 480],
  GALLERY: [420, 720, 1100, 1800],
  WIDE: [420, 720, 1200, 2000],
} as const;

export type PhotoUse = keyof typeof PHOTO_WIDTHS;

export interface UsedPhoto {
  file: string;
  use: PhotoUse;
}

function named(folder: string, use: PhotoUse, names: readonly (string | undefined)[] = []): UsedPhoto[] {
  return names.flatMap((name) => (name && findFile(folder, name)) || []).map((file) => ({ file, use }));
}

function photosOfEdition({ site }: Content, edition: Edition): UsedPhoto[] {
  const folder = path.join(contentDir(), String(edition.year));
  const { home, event, committee, speakers, photos } = edition;
  const isCurrent = edition.year === site.currentEdition;
  const { hero, messages = [], organizers } = isCurrent ? home : {};
  return [
    ...named(folder, "WIDE", [isCurrent ? hero?.image : event.banner]),
    ...named(
      folder,
      "LOGO",
      organizers?.items.map(({ logo }) => logo),
    ),
    ...named(
      folder,
      "AVATAR",
      [...messages, ...committee].map(({ photo }) => photo),
    ),
    ...named(
      folder,
      "PORTRAIT",
      speakers.map(({ photo }) => photo),
    ),
    ...named(path.join(folder, "gallery"), "GALLERY", photos),
  ];
}

/** The pictures that the pages of `editions` will ask for. */
export function photosInUse(content: Content, editions: readonly Edition[]): UsedPhoto[] {
  const { site, pages } = content;
  const dir = contentDir();
  const inPages = pages.flatMap(({ file, source }) => {
    const images = referencesIn(source, "page").filter(({ type }) => type === "image");
    return named(
      path.dirname(path.join(dir, file)),
      "WIDE",
      images.map(({ target }) => decodeLink(target)),
    );
  });
  return [
    ...named(dir, "BAR_LOGO", [site.logo]),
    ...inPages,
    ...editions.flatMap((edition) => photosOfEdition(content, edition)),
  ];
}
