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

/** A published picture. Its files are named after its content, so no name of an editor's file is published. */
export interface PhotoFacts {
  hash: string;
  width: number;
  height: number;
  /** The widths that exist as files, smallest first; none for a vector picture. */
  widths: readonly number[];
  /** Shown while the picture loads; none where the picture has transparency. */
  colour: string | null;
  /** "light" or "dark" for artwork that would vanish on a plate of that tone. */
  tone?: string | null;
}

export const getRenditionName = (hash: string, width: number, format: PhotoFormat): string =>
  `${hash}-${width}.${format}`;

export const getVectorName = (hash: string): string => `${hash}.svg`;

/** The name of the file that any browser can show at full size. */
export function getLargestFileName({ hash, widths }: PhotoFacts): string {
  const width = widths[widths.length - 1];
  return width === undefined ? getVectorName(hash) : getRenditionName(hash, width, "webp");
}

export function buildSourceSet(folder: string, { hash, widths }: PhotoFacts, format: PhotoFormat): string {
  return widths.map((width) => `${folder}/${getRenditionName(hash, width, format)} ${width}w`).join(", ");
}
