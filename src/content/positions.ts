// Phones record where a video or photo was taken. These functions work on bytes, so the build, `check` and the editor
// can share them.

const toLatin1 = (bytes: Uint8Array): string => new TextDecoder("latin1").decode(bytes);

const viewBytes = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Yields the offset just after each occurrence of an ASCII `text`. */
function* findText(bytes: Uint8Array, text: string): Iterable<number> {
  const codes = [...new TextEncoder().encode(text)];
  const first = text.charCodeAt(0);
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (bytes[at + 1] === codes[1] && codes.every((code, step) => bytes[at + step] === code))
      yield at + codes.length;
  }
}

/** An MP4 or QuickTime file is a tree of boxes. Each starts with its length and a type of four letters. */
interface Box {
  type: string;
  start: number;
  content: Uint8Array;
  contentStart: number;
}

function* readBoxes(file: Uint8Array, parent?: Box): Iterable<Box> {
  const view = viewBytes(file);
  const end = parent ? parent.contentStart + parent.content.length : file.length;
  for (let start = parent?.contentStart ?? 0; start + 8 <= end;) {
    // A length of 1 means that a 64-bit length follows, and 0 means "to the end".
    const stated = view.getUint32(start);
    const isLong = stated === 1 && start + 16 <= end;
    const length = isLong ? Number(view.getBigUint64(start + 8)) : stated || end - start;
    const contentStart = start + (isLong ? 16 : 8);
    if (start + length < contentStart) return;
    const type = String.fromCharCode(...file.subarray(start + 4, start + 8));
    yield { type, start, contentStart, content: file.subarray(contentStart, Math.min(start + length, end)) };
    start += length;
  }
}

/** Bytes to overwrite in place. No offset in the video moves, so it plays as before. */
type Erasure = [start: number, replacement: Uint8Array];

const CONTAINERS = ["moov", "trak", "mdia", "minf", "udta"];

/** The names under which Android, iPhones, cameras and XMP keep a position. */
const POSITION_NAME = /©xyz|loci|location|GPS|GPMF|Exif\0/;

/** Tracks in which action cameras, drones and iPhones log a position as they film. */
const POSITION_TRACK = /gpmd|camm|djmd|rtmd|location/;

/** Erases the samples of a track that logs positions. `table` is its "stbl" box, which says where they are. */
function* eraseSamples(file: Uint8Array, table: Box): Iterable<Erasure> {
  const parts = new Map([...readBoxes(file, table)].map(({ type, content }) => [type, content]));
  if (!POSITION_TRACK.test(toLatin1(parts.get("stsd") ?? new Uint8Array()))) return;
  const readNumbers = (type: string): number[] => {
    const view = viewBytes(parts.get(type) ?? new Uint8Array());
    return Array.from({ length: view.byteLength >> 2 }, (_, index) => view.getUint32(index * 4));
  };
  const [, commonSize, , ...sizes] = readNumbers("stsz");
  // Each run is three numbers: its first chunk, the samples in each of its chunks, and one that is not needed here.
  const runs = readNumbers("stsc").slice(2);
  const offsets = parts.has("stco")
    ? readNumbers("stco").slice(2)
    : readNumbers("co64").flatMap((low, index, all) =>
        index > 2 && index % 2 ? (all[index - 1] ?? 0) * 2 ** 32 + low : [],
      );
  let [run, sample] = [0, 0];
  for (const [chunk, offset] of offsets.entries()) {
    if (runs[run + 3] === chunk + 1) run += 3;
    const count = runs[run + 1] ?? 0;
    const length = commonSize
      ? commonSize * count
      : sizes.slice(sample, sample + count).reduce((sum, size) => sum + size, 0);
    sample += count;
    const samples = file.subarray(offset, offset + length);
    if (samples.some(Boolean)) yield [offset, new Uint8Array(samples.length)];
  }
}

function* eraseInBoxes(file: Uint8Array, parent?: Box, depth = 0): Iterable<Erasure> {
  for (const box of readBoxes(file, parent)) {
    const isMetadata = parent?.type === "udta" || box.type === "meta" || box.type === "uuid";
    if (isMetadata && POSITION_NAME.test(box.type + toLatin1(box.content))) {
      // Players skip a box of the type "free".
      yield [box.start + 4, new TextEncoder().encode("free")];
      yield [box.contentStart, new Uint8Array(box.content.length)];
    } else if (box.type === "stbl") yield* eraseSamples(file, box);
    else if (CONTAINERS.includes(box.type) && depth < CONTAINERS.length)
      yield* eraseInBoxes(file, box, depth + 1);
  }
}

/** A converter copies the position into a WebM file as a tag such as LOCATION: "+12.3450-034.5678/". */
function* eraseInTags(file: Uint8Array): Iterable<Erasure> {
  for (const at of findText(file, "LOCATION")) {
    const found = /[+-]\d+\.\d+[+-][\d.+-]+/.exec(toLatin1(file.subarray(at, at + 80)));
    if (found) yield [at + found.index, new TextEncoder().encode(" ".repeat(found[0].length))];
  }
}

function findErasures(file: Uint8Array): Erasure[] {
  const start = toLatin1(file.subarray(0, 12));
  if (start.startsWith("\x1aE\xdf\xa3")) return [...eraseInTags(file)];
  // HEIC and AVIF photos are made of boxes too, and cannot do without their "meta".
  const isVideo =
    /^.{4}(ftyp|moov|mdat|wide|free)/s.test(start) &&
    [...readBoxes(file)].some(({ type }) => type === "moov");
  return isVideo ? [...eraseInBoxes(file)] : [];
}

export const hasVideoPosition = (file: Uint8Array): boolean => findErasures(file).length > 0;

/** A copy of an MP4, QuickTime or WebM file without the place where it was filmed. Any other file is returned as it is. */
export function removeVideoPosition(file: Uint8Array): Uint8Array {
  const erasures = findErasures(file);
  if (erasures.length === 0) return file;
  const copy = new Uint8Array(file);
  for (const [start, replacement] of erasures) copy.set(replacement, start);
  return copy;
}

/** Whether a block of Exif data, which is a TIFF file behind a prefix that differs between formats, has a position. */
export async function exifHasPosition(exif: Uint8Array): Promise<boolean> {
  const start = toLatin1(exif.subarray(0, 32)).search(/II\*\0|MM\0\*/);
  if (start < 0) return false;
  // The editor loads it only when it is needed. Gatsby's compiler gives it no `default`.
  const loaded = await import("exifr");
  const position = await (loaded.default ?? loaded)
    .gps(new Uint8Array(exif.subarray(start)))
    .catch(() => undefined);
  return Boolean(position?.latitude || position?.longitude);
}

/** The most that a JPEG's block of Exif data can hold. */
const EXIF_BYTES = 65_536;

/** A PDF holds each JPEG unchanged, so the marks with which Exif data starts in a photo are found in a PDF too. */
async function holdsPhotoPosition(file: Uint8Array): Promise<boolean> {
  if ([...findText(file, "exif:GPSLatitude")].length > 0) return true;
  for (const mark of ["Exif\0", "eXIf", "EXIF"]) {
    for (const at of findText(file, mark))
      if (await exifHasPosition(file.subarray(at, at + EXIF_BYTES))) return true;
  }
  return false;
}

async function unzipMedia(file: Uint8Array): Promise<Uint8Array[]> {
  const { unzipSync } = await import("fflate");
  // Photos and videos hardly shrink in an archive. The allowance keeps a file that unpacks to gigabytes out of memory.
  let allowance = 4 * file.length + 10_000_000;
  try {
    const entries = unzipSync(file, {
      filter({ name, originalSize, compression }) {
        const isWanted = /\.(jpe?g|jfif|png|webp|avif|hei[cf]|pdf|mp4|m4v|mov|webm)$/i.test(name);
        if (!isWanted || originalSize > allowance || ![0, 8].includes(compression)) return false;
        allowance -= originalSize;
        return true;
      },
    });
    return Object.values(entries);
  } catch {
    // An archive that is damaged or has a password is searched as it is.
    return [file];
  }
}

/** Whether a PDF or a ZIP archive, which a .pptx or .docx is too, holds a photo or video with its position. */
export async function hasEmbeddedPosition(file: Uint8Array): Promise<boolean> {
  const start = toLatin1(file.subarray(0, 4));
  const parts = start === "%PDF" ? [file] : start === "PK\x03\x04" ? await unzipMedia(file) : [];
  for (const part of parts) if (hasVideoPosition(part) || (await holdsPhotoPosition(part))) return true;
  return false;
}
