export const PHOTOS_PATH = "/static/photos";

/** The widths, in pixels, at which a picture is published for each use. */
export const PHOTO_WIDTHS = {
  BAR_LOGO: [224],
  LOGO: [240, 480],
  AVATAR: [128, 192],
  PORTRAIT: [128, 192, 320, 480],
  GALLERY: [420, 720, 1100, 1800],
  WIDE: [420, 720, 1200, 2000],
};

export type PhotoUse = keyof typeof PHOTO_WIDTHS;

export type PhotoFormat = "avif" | "webp";

/** A published picture. Its files are named by a hash of its content, so the editor's file name is never published. */
export interface PhotoFacts {
  hash: string;
  width: number;
  height: number;
  /** The widths that exist as files, smallest first; none for a vector picture. */
  widths: readonly number[];
  /** The placeholder colour shown while the picture loads. It is null if the picture has transparency. */
  colour: string | null;
  /** "light" for artwork that is invisible on a light background, and "dark" for the opposite. */
  tone?: string | null;
}

export const getRenditionName = (hash: string, width: number, format: PhotoFormat): string =>
  `${hash}-${width}.${format}`;

export const getVectorName = (hash: string): string => `${hash}.svg`;

/** Returns the name of the picture's largest file in a format that every browser supports. */
export function getLargestFileName({ hash, widths }: PhotoFacts): string {
  const width = widths[widths.length - 1];
  return width === undefined ? getVectorName(hash) : getRenditionName(hash, width, "webp");
}

export function buildSourceSet(folder: string, { hash, widths }: PhotoFacts, format: PhotoFormat): string {
  return widths.map((width) => `${folder}/${getRenditionName(hash, width, format)} ${width}w`).join(", ");
}
