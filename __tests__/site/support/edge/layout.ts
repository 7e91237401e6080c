import type { Files } from "../edge-content";

/** Awkward cases for the bar, the footer, the gallery and the ambassadors. */
export async function addLayout(files: Files) {
  Object.assign(files, {});
}
