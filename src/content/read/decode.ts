import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

/** The detector is limited to these encodings, because it guesses wrongly for short files if it may choose any. */
const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** Maps the detector's names for encodings to the standard labels. It names none for a text with control characters. */
const LABELS: Record<string, string> = {
  "UTF-16": "UTF-16",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  "Windows-1252": "Windows-1252",
};

export const UTF_8 = "UTF-8";

/** A file's text, and the encoding that it was read in. It throws a `RangeError` if `named` is no encoding. */
export function decodeText(bytes: Uint8Array, named?: string): { text: string; encoding: string } {
  const detect = (): string | null =>
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 }).encoding;
  const encoding = named ?? LABELS[detect() ?? ""] ?? UTF_8;
  return { text: legacyHookDecode(bytes, encoding).replace(/^\uFEFF+/, ""), encoding };
}
