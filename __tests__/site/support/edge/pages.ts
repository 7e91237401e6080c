import type { Files } from "../edge-content";

/** Awkward cases for Markdown pages and news. */
export async function addPages(files: Files) {
  Object.assign(files, {});
}
