import path from "node:path";
import type { Reporter } from "gatsby";
import { findFile } from "../../content/read/file-names";
import { type PhotoFacts, PHOTOS_PATH } from "../../lib/photo-files";
import { makeRenditions } from "./renditions";

/** One photo at a time: a whole gallery decoded at once would exhaust a small machine's memory. */
let queue: Promise<unknown> = Promise.resolve();

export function reportDamaged(file: string, error: unknown, reporter: Reporter): void {
  const [reason] = (error instanceof Error ? error.message : String(error)).split("\n");
  reporter.panicOnBuild(
    `${path.relative(".", file)}  error  This image could not be processed (${reason}).\n` +
      "  It is probably damaged. Copy it again from the original, or remove it.",
  );
}

/** A damaged photo stops a build; in `develop` it is reported and left out. */
export function publishPhoto(
  file: string,
  widths: readonly number[],
  reporter: Reporter,
): Promise<PhotoFacts | undefined> {
  const folders = { cache: path.resolve(".cache/photos"), published: path.resolve(`public${PHOTOS_PATH}`) };
  const published = queue
    .then(() => makeRenditions(file, widths, folders))
    .catch((error: unknown) => void reportDamaged(file, error, reporter));
  queue = published;
  return published;
}

/** Publishes the image that a content file in `folder` names. */
export async function publishNamedPhoto(
  folder: string,
  name: string,
  widths: readonly number[],
  reporter: Reporter,
): Promise<PhotoFacts | undefined> {
  const file = findFile(folder, name);
  return file === undefined ? undefined : publishPhoto(file, widths, reporter);
}
