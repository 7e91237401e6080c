import path from "node:path";
import type { Reporter } from "gatsby";
import { getErrorMessage } from "../../content/wording";
import { displayPath } from "../disk/display-path";
import { PHOTO_WIDTHS, type PhotoFacts, PHOTOS_PATH, type PhotoUse } from "../../lib/media/photo-files";
import { isDeveloping } from "../settings";
import { memoise } from "../../lib/util/memoise";
import { print } from "../gatsby/print";
import { makeRenditions } from "./renditions";
import type { UsedPhoto } from "./uses";

/** One photo at a time: a whole gallery decoded at once would exhaust a small machine's memory. */
let queue: Promise<unknown> = Promise.resolve();

function enqueue(file: string, use: PhotoUse): Promise<PhotoFacts> {
  const folders = { cache: path.resolve(".cache/photos"), published: path.resolve(`public${PHOTOS_PATH}`) };
  const published = queue.then(() => makeRenditions(file, PHOTO_WIDTHS[use], folders));
  queue = published.catch(() => undefined);
  return published;
}

const enqueueOnce = memoise(enqueue);

/** A build reads each photo once, however many queries ask for it. In `develop` the file may have changed. */
const publish = ({ file, use }: UsedPhoto): Promise<PhotoFacts> =>
  (isDeveloping() ? enqueue : enqueueOnce)(file, use);

export function describeDamagedImage(file: string, error: unknown): string {
  const [reason] = getErrorMessage(error).split("\n");
  return (
    `${displayPath(file)}  error  This image could not be processed (${reason}).\n` +
    "  It is probably damaged. Copy it again from the original, or remove it."
  );
}

/**
 * Processes a build's photos before its queries ask for them, where progress can be shown and every damaged one
 * can be named at once.
 */
export async function preparePhotos(photos: readonly UsedPhoto[], reporter: Reporter): Promise<void> {
  const progress = reporter.createProgress("Processing photos", photos.length);
  const damaged = new Set<string>();
  progress.start();
  for (const photo of photos) {
    await publish(photo).catch((error: unknown) => damaged.add(describeDamagedImage(photo.file, error)));
    progress.tick();
  }
  progress.end();
  if (damaged.size === 0) return;
  print(reporter, [...damaged].join("\n\n"));
  reporter.panic("The images above could not be processed. Nothing was built.");
}

/** A damaged photo stops a build; in `develop` it is reported and left out. */
export function publishPhoto(photo: UsedPhoto, reporter: Reporter): Promise<PhotoFacts | undefined> {
  return publish(photo).catch(
    (error: unknown) => void reporter.panicOnBuild(describeDamagedImage(photo.file, error)),
  );
}
