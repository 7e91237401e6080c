import { parse } from "pathe";
import type { FolderListing } from "../folder";
import { LIMITS, megabytes } from "../limits";
import type { ProblemList } from "../problem";
import { isImageName } from "../read/file-names";

export interface ImageHeader {
  /** "jpeg", "png", "webp", "avif", "heic", "svg", or a kind that the site does not take. */
  format: string;
  pixels: number;
  hasPosition: boolean;
  /** Why a drawing will not show as its maker saw it, as the end of a sentence that starts "This drawing". */
  flaw?: string;
}

/** Undefined when the file is no image. */
export type ImageHeaderReader = (file: string) => Promise<ImageHeader | undefined>;

const EXTENSIONS: Record<string, readonly string[]> = {
  jpeg: [".jpg", ".jpeg", ".jfif"],
  png: [".png"],
  webp: [".webp"],
  avif: [".avif", ".heif"],
  heic: [".heic", ".heif"],
  svg: [".svg"],
};

/** Few enough that no system runs out of open files. */
const AT_ONCE = 32;

const megapixels = (pixels: number): string => `${Math.ceil(pixels / 1e6)} megapixels`;

function checkHeader(file: string, header: ImageHeader | undefined, problems: ProblemList): void {
  const extensions = header && EXTENSIONS[header.format];
  if (!header || !extensions) {
    const message = header
      ? `This is a ${header.format.toUpperCase()} image, whatever its name says.`
      : "This file cannot be read as an image: it is damaged, empty or of another kind.";
    problems.error({ file }, message, "Save it again as JPEG or PNG, or remove it.");
    return;
  }
  const { name, ext } = parse(file);
  if (!extensions.includes(ext.toLowerCase())) {
    // Photos are decoded by what they hold, but a drawing and a photo are published in different ways.
    const severity = header.format === "svg" || /svg/i.test(ext) ? "error" : "warning";
    const message = `This file is named ${ext}, but holds ${header.format.toUpperCase()} data.`;
    problems[severity](
      { file },
      message,
      `Rename it to "${name}${extensions[0]}", here and wherever it is named.`,
    );
  }
  if (header.flaw) {
    const fix =
      "Export it again as a PNG with a clear background, or as a plain SVG with its colours and pictures inside it.";
    problems.warning({ file }, `This drawing ${header.flaw}, so it will not show as it should.`, fix);
  }
  if (header.pixels > LIMITS.photoPixels) {
    const message = `This image has ${megapixels(header.pixels)}; the limit is ${megapixels(LIMITS.photoPixels)}.`;
    problems.error({ file }, message, "Save a smaller copy.");
  }
}

async function checkImage(
  file: string,
  size: number,
  isUsed: boolean,
  readHeader: ImageHeaderReader | undefined,
  problems: ProblemList,
): Promise<void> {
  if (size > LIMITS.photoBytes) {
    const message = `This image is ${megabytes(size)}; the limit is ${megabytes(LIMITS.photoBytes)}.`;
    problems.error({ file }, message, "Save a smaller copy.");
    return;
  }
  if (!readHeader) return;
  const header = await readHeader(file);
  if (isUsed) checkHeader(file, header, problems);
  if (header?.hasPosition) {
    problems.warning(
      { file },
      "This photo holds the GPS position where it was taken. The site leaves that out, but the repository itself may be public.",
      "Export the photo again without its location.",
    );
  }
}

/** An image that nothing shows cannot break the site, but it can still give away a position. */
export async function checkImages(
  listing: FolderListing,
  used: ReadonlySet<string>,
  readHeader: ImageHeaderReader | undefined,
  problems: ProblemList,
): Promise<void> {
  const queue = listing.files.filter(isImageName).values();
  async function work(): Promise<void> {
    for (const file of queue)
      await checkImage(file, listing.sizes.get(file) ?? 0, used.has(file), readHeader, problems);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
