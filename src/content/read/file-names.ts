import { join } from "pathe";

/** The folder that holds a path of the content folder; "" at its top. */
export const getFolder = (file: string): string => file.slice(0, Math.max(file.lastIndexOf("/"), 0));

export const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1);

/** What systems and editors leave behind: .DS_Store, ._*, Thumbs.db, lock files, backups. */
export const isIgnoredName = (name: string): boolean =>
  /^(\.|~\$)|~$|^(thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|icon\r)$/i.test(name);

export const isPhotoName = (name: string): boolean => /\.(jpe?g|jfif|png|webp|avif|hei[cf])$/i.test(name);

export const isSvgName = (name: string): boolean => /\.svg$/i.test(name);

export const isImageName = (name: string): boolean => isPhotoName(name) || isSvgName(name);

export const isFontName = (name: string): boolean => /\.woff2$/i.test(name);

/** The congress's own style sheet, for the whole site or for one edition. */
export const isStylesName = (file: string): boolean => /^([1-9]\d{3}\/)?style\.css$/.test(file);

/** Pictures of a kind that the site does not show. */
export const isOtherPictureName = (name: string): boolean =>
  /\.(gif|tiff?|bmp|jxl|dng|cr[23]|nef|arw|orf|raf|rw2)$/i.test(name);

export const isSheetName = (name: string): boolean => /\.(csv|tsv|xls[xm]?|ods|numbers)$/i.test(name);

/** A Markdown page, or a file that was meant as one, such as notes.md.txt. */
export const isPageName = (name: string): boolean => /\.(md|markdown|mdx)(\.txt)?$/i.test(name);

/** The file of an edition in which import keeps the answers to its questions. The site never reads it. */
export const ANSWERS_FILE = "import-answers.json";

export const isYearName = (name: string): boolean => /^[1-9]\d{3}$/.test(name);

const collator = new Intl.Collator("en", { numeric: true });
const stem = (name: string): string => name.replace(/\.[^./]*$/, "");

/** 2 before 10, and "a.jpg" before "a (2).jpg"; the same on every machine. */
export const naturalOrder = (a: string, b: string): number =>
  collator.compare(stem(a), stem(b)) || Number(a > b) - Number(a < b);

/** Whether an image is a placeholder, which is so if its name starts with "sample-". */
export const isSampleImage = (name = ""): boolean => /(^|[/\\])sample-[^/\\]*$/i.test(name);

/** Compares paths in natural order, one folder level at a time. */
export function pathOrder(a: string, b: string): number {
  const [ours, theirs] = [a.split("/"), b.split("/")];
  const at = ours.findIndex((name, index) => name !== theirs[index]);
  return at < 0 ? ours.length - theirs.length : naturalOrder(ours[at] ?? "", theirs[at] ?? "");
}

/**
 * Resolves a name relative to `folder` to a path in the content folder, or undefined if it leads outside. The
 * result is in Unicode NFC, since macOS stores accents apart from their letters.
 */
export function resolveNamed(folder: string, named: string): string | undefined {
  const slashed = named.replaceAll("\\", "/");
  if (/^(\/|[a-z][a-z\d+.-]*:\/)/i.test(slashed)) return undefined;
  const file = join(folder, slashed).normalize("NFC");
  return file.split("/")[0] === ".." ? undefined : file;
}
