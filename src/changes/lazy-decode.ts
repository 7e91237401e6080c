// The bundle puts this in the place of src/content/read/decode, whose tables of encodings weigh twice the editor.
// They are fetched only for a file that is not plain UTF-8, and for an import.

type Decoder = typeof import("../content/read/decode");

/** @public The modules that import it from `decode` get this one in the bundle. */
export const UTF_8 = "UTF-8";

let decoder: Decoder | undefined;

export async function loadDecoder(): Promise<void> {
  decoder ??= await import("../content/read/decode");
}

const decodeUtf8 = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).replace(/^\uFEFF+/, "");

export async function prepareToDecode(bytes: Uint8Array): Promise<void> {
  // UTF-16 has zero bytes, and any other encoding has bytes that UTF-8 cannot read.
  if (bytes.includes(0) || decodeUtf8(bytes).includes("\uFFFD")) await loadDecoder();
}

export const decodeText: Decoder["decodeText"] = (bytes, named) =>
  decoder?.decodeText(bytes, named) ?? { text: decodeUtf8(bytes), encoding: UTF_8 };
