import type { ContentFolder } from "../folder";
import { LIMITS } from "../limits";
import type { ProblemList, SourceLocation } from "../problem";
import { decodeText, UTF_8 } from "./decode";

export interface TextFile {
  file: string;
  /** Every line ends in "\n". */
  text: string;
  locateOffset(offset: number, field?: string): SourceLocation;
}

export function textFile(file: string, raw: string): TextFile {
  const text = raw.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  let starts: number[] | undefined;
  function locateOffset(offset: number, field?: string): SourceLocation {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1, field };
  }
  return { file, text, locateOffset: locateOffset };
}

/** The place of a problem with a text file as a whole. */
export const locateStart = (file: string): SourceLocation => ({ file, line: 1, column: 1 });

function readBytes(folder: ContentFolder, file: string): Uint8Array | undefined {
  try {
    return folder.read(file, LIMITS.textFileBytes + 1);
  } catch {
    return undefined;
  }
}

export function readTextFile(
  folder: ContentFolder,
  file: string,
  problems: ProblemList,
): TextFile | undefined {
  const place = locateStart(file);
  const bytes = readBytes(folder, file);
  if (!bytes) {
    problems.error(place, "unreadable-file", {});
    return undefined;
  }
  if (bytes.length > LIMITS.textFileBytes) {
    const size = folder.list().sizes.get(file) ?? bytes.length;
    problems.error(place, "text-too-large", { size });
    return undefined;
  }
  const { text, encoding } = decodeText(bytes);
  if (text.includes("\0")) {
    problems.error(place, "not-text", {});
    return undefined;
  }
  if (encoding !== UTF_8) {
    problems.warning(place, "not-utf-8", { encoding });
  }
  return textFile(file, text);
}
