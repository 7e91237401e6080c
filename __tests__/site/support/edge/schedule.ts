import type { Files } from "../edge-content";

/** Awkward cases for the schedule and its talks. */
export async function addSchedule(files: Files) {
  Object.assign(files, {});
}
