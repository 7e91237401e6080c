import { buffer } from "node:stream/consumers";
import { type Entry, fromBufferPromise } from "yauzl";
import { LIMITS, megabytes } from "../../content/limits";
import { decodeText } from "../../content/read/decode";
import { ImportError } from "../import-error";

/** Gives the text of a file in the archive, or "" if it has none of that name. */
export type ReadPart = (name: string) => Promise<string>;

/** Adds up the declared sizes before anything is unpacked; yauzl stops at a part that outgrows its own. */
export async function openZip(bytes: Buffer, file: string): Promise<ReadPart> {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true, validateEntrySizes: true });
  const entries = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName.toLowerCase(), entry);
    size += entry.uncompressedSize;
    if (size > LIMITS.workbookBytes) {
      throw new ImportError(
        `${file} is too large: the limit is ${megabytes(LIMITS.workbookBytes)} unpacked. Save the one sheet as CSV.`,
      );
    }
  }
  return async (name) => {
    const entry = entries.get(name.toLowerCase());
    // Each part is unpacked once at most, however often the workbook names it.
    entries.delete(name.toLowerCase());
    return entry ? decodeText(await buffer(await zip.openReadStreamPromise(entry))) : "";
  };
}
