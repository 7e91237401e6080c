import { parse } from "pathe";
import { LIMITS } from "../limits";
import type { ProblemList } from "../problem";
import { isImageName } from "../read/file-names";
import type { ParsedFolder } from "../read/parse-folder";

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

/** How many images are read at once. The limit keeps the system from running out of open files. */
const AT_ONCE = 32;

/** Walks a GIF's blocks, since nothing in its header says how many frames follow. */
function hasSecondFrame(gif: Uint8Array): boolean {
  const paletteLength = (flags = 0): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const [FRAME, EXTENSION] = [0x2c, 0x21];
  let at = 13 + paletteLength(gif[10]);
  for (let frames = 0; gif[at] === FRAME || gif[at] === EXTENSION; at += 1) {
    if (gif[at] === FRAME && ++frames > 1) return true;
    at += gif[at] === FRAME ? 11 + paletteLength(gif[at + 9]) : 2;
    while (gif[at]) at += (gif[at] ?? 0) + 1;
  }
  return false;
}

/** The header of a PNG, WebP or AVIF says within this many bytes whether it is animated. */
const HEADER_BYTES = 16_384;

/** Whether a GIF, PNG, WebP or AVIF moves. The site shows only a picture's first frame. */
export function isAnimated(picture: Uint8Array): boolean {
  const header = new TextDecoder("latin1").decode(picture.subarray(0, HEADER_BYTES));
  if (header.startsWith("GIF8")) return hasSecondFrame(picture);
  if (header.startsWith("WEBPVP8X", 8)) return Boolean((picture[20] ?? 0) & 2);
  if (header.startsWith("PNG", 1)) return /acTL|IDAT/.exec(header)?.[0] === "acTL";
  return header.startsWith("ftypavis", 4);
}

function checkHeader(file: string, header: ImageHeader | undefined, problems: ProblemList): void {
  const extensions = header && EXTENSIONS[header.format];
  if (!header || !extensions) {
    problems.error({ file }, "unreadable-image", { format: header?.format });
    return;
  }
  const { name, ext } = parse(file);
  if (!extensions.includes(ext.toLowerCase())) {
    // A wrong extension does no harm to a photo, which is decoded by its content. An SVG is published by its
    // extension.
    const severity = header.format === "svg" || /svg/i.test(ext) ? "error" : "warning";
    problems[severity]({ file }, "misnamed-image", {
      extension: ext,
      format: header.format,
      rightName: `${name}${extensions[0]}`,
    });
  }
  if (header.flaw) {
    problems.warning({ file }, "flawed-drawing", { flaw: header.flaw });
  }
  if (header.pixels > LIMITS.photoPixels) {
    problems.error({ file }, "too-many-pixels", { pixels: header.pixels });
  }
}

async function checkImage(
  file: string,
  { folder, listing }: ParsedFolder,
  isUsed: boolean,
  readHeader: ImageHeaderReader | undefined,
  problems: ProblemList,
): Promise<void> {
  const size = listing.sizes.get(file) ?? 0;
  if (size > LIMITS.photoBytes) {
    problems.error({ file }, "image-too-large", { size });
    return;
  }
  if (!readHeader) return;
  const header = await readHeader(file);
  if (isUsed) checkHeader(file, header, problems);
  if (isUsed && header && isAnimated(folder.read(file, HEADER_BYTES) ?? new Uint8Array())) {
    problems.warning({ file }, "moving-picture", {});
  }
  if (header?.hasPosition) {
    problems.warning({ file }, "position-in-photo", {});
  }
}

/** Checks the images in use. Unused images are checked only for their size and for a GPS position. */
export async function checkImages(
  parsed: ParsedFolder,
  used: ReadonlySet<string>,
  readHeader: ImageHeaderReader | undefined,
  problems: ProblemList,
): Promise<void> {
  const queue = parsed.listing.files.filter(isImageName).values();
  async function work(): Promise<void> {
    for (const file of queue) await checkImage(file, parsed, used.has(file), readHeader, problems);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
