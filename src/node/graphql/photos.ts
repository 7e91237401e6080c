import type { Reporter } from "gatsby";
import { findFile } from "../disk/find-file";
import type { PhotoFacts } from "../../lib/photo-files";
import { publishPhoto } from "../photos/publish";
import type { PhotoUse } from "../photos/uses";
import { dependOnFile, dependOnType } from "../gatsby/node-source";
import type { Context } from "../../site/source";

/** Publishes the image that a content file in `folder` names, and makes the query depend on it. */
export async function namedPhoto(
  context: Context,
  folder: string,
  name: string,
  use: PhotoUse,
  reporter: Reporter,
): Promise<PhotoFacts | undefined> {
  const file = findFile(folder, name);
  if (file === undefined) return void dependOnType(context, "File");
  await dependOnFile(context, file);
  return publishPhoto({ file, use }, reporter);
}
