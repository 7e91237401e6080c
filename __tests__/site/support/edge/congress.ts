import type { Files } from "../edge-content";

/** Awkward cases for the home page, the archive, dates, fees, sponsors and papers. */
export async function addCongress(files: Files) {
  Object.assign(files, {});
}
