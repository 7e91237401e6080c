/** Bytes whose letters cannot be told for sure. The message is for the editor and follows the file's name. */
export class DecodeError extends Error {}

// Bytes 0x80 to 0x9F. Some releases of Node decode "windows-1252" as Latin-1, which lacks them.
const WINDOWS_1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

// What Cyrillic, Arabic, East Asian, DOS and old Mac text turns into when it is read as Windows-1252.
const OTHER_CODE_PAGE = /\uFFFD|[À-ÿ]{4}|[\u00A1-ÿ]{6}|[a-z][ŽŸŠŒƒˆ˜‚]|[a-z][†‡‰„¡¢£¤¥¨³¹¿][a-z]/;

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero bytes of its commas, quotes and line ends. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 4096);
  const zerosAt = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) * 50 <= head.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function windows1252(bytes: Uint8Array): string | undefined {
  // One well-formed UTF-8 letter (or mark) means a damaged or mixed file, not an old one.
  if (/[^\0-\x7F\uFFFD]/.test(Buffer.from(bytes).toString("utf8"))) return undefined;
  const text = Buffer.from(bytes)
    .toString("latin1")
    .replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  return OTHER_CODE_PAGE.test(text) ? undefined : text;
}

/** Reads UTF-8, UTF-16 or Windows-1252, and throws a `DecodeError` rather than guess at anything else. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  const text = order ? strictly(order, bytes) : (strictly("utf-8", bytes) ?? windows1252(bytes));
  if (text === undefined || text.includes("\0")) {
    throw new DecodeError(
      "This file is not plain text, or is saved in an encoding that cannot be read for sure.",
    );
  }
  return text.replace(/^\uFEFF+/, "");
}
