import { createHash } from "node:crypto";

/** A font's address. It is named after its bytes, so that browsers may keep it for good. */
export const fontPath = (bytes: Uint8Array): string =>
  `/static/fonts/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.woff2`;
