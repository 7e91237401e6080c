import { resolveNamed } from "../content/read/file-names";
import type { PhotoFacts, PhotoUse } from "../lib/media/photo-files";
import type { Source } from "./source";

/** The image that a content file in `folder` names. */
export async function namedPhoto(
  source: Source,
  folder: string,
  name: string,
  use: PhotoUse,
): Promise<PhotoFacts | undefined> {
  const file = resolveNamed(folder, name);
  return file === undefined ? undefined : source.photo(file, use);
}
