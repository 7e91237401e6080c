import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { LIMITS } from "../../content/limits";
import { tooLarge } from "./file";

/** A chunk unpacks to a thousand times its size at most, which bounds the work between two checks. */
const CHUNK_BYTES = 16_384;

const isText = (name: string): boolean => /\.(?:xml|rels)$|^mimetype$/i.test(name);

/** The XML parts of an archive, by their names in lower case. Throws where a part is not of its declared size. */
export function unzipTexts(bytes: Uint8Array, file: string): Map<string, string> {
  const declared = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !declared.set(name, originalSize) });
  if ([...declared.values()].reduce((sum, size) => sum + size, 0) > LIMITS.workbookBytes)
    throw tooLarge(file);
  const texts = new Map<string, string>();
  const unzip = new Unzip((entry) => {
    const size = isText(entry.name) ? declared.get(entry.name) : undefined;
    declared.delete(entry.name);
    const part = new Uint8Array(size ?? 0);
    let filled = 0;
    if (size === undefined) return;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws for a part that outgrows its declared size.
      part.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) texts.set(entry.name.toLowerCase(), strFromU8(part));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
  return texts;
}
