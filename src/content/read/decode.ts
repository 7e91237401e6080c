import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

/** Left to choose among all encodings, the detector misnames short files. */
const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** The detector's names as the web spells them. It gives none for a text with control characters. */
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
