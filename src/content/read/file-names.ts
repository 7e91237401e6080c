export { findFile } from "./find-file";

/** What systems and editors leave behind: .DS_Store, ._*, Thumbs.db, lock files, backups. */
export const isIgnoredName = (name: string): boolean =>
  /^(\.|~\$)|~$|^(thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|icon\r)$/i.test(name);

export const isPhotoName = (name: string): boolean => /\.(jpe?g|jfif|png|webp|avif|hei[cf])$/i.test(name);

export const isSvgName = (name: string): boolean => /\.svg$/i.test(name);

export const isImageName = (name: string): boolean => isPhotoName(name) || isSvgName(name);

/** Pictures of a kind that the site does not show. */
export const isOtherPictureName = (name: string): boolean =>
  /\.(gif|tiff?|bmp|jxl|dng|cr[23]|nef|arw|orf|raf|rw2)$/i.test(name);

export const isSheetName = (name: string): boolean => /\.(csv|tsv|xls[xm]?|ods|numbers)$/i.test(name);

export const isYearName = (name: string): boolean => /^[1-9]\d{3}$/.test(name);

const collator = new Intl.Collator("en", { numeric: true });
const stem = (name: string): string => name.replace(/\.[^./]*$/, "");

/** 2 before 10, and "a.jpg" before "a (2).jpg"; the same on every machine. */
export const naturalOrder = (a: string, b: string): number =>
  collator.compare(stem(a), stem(b)) || Number(a > b) - Number(a < b);

/** Whether an image, by its name or its path, is a stand-in. */
export const isSampleImage = (name = ""): boolean => /(^|[/\\])sample-[^/\\]*$/i.test(name);
