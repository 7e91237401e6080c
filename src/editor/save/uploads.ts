import type { FileChange } from "../../content/folder";
import { baseName } from "../../content/read/file-names";
import { blobHash } from "../../lib/editor";
import { type Ask, replacesFile } from "../merge/questions";
import type { ContentStore } from "./content-store";

/** Files that are not saved yet, by their path in the content folder. */
export type Uploads = Readonly<Record<string, Uint8Array>>;

/** Adds files to the content as it is now. None takes another's place unasked. */
export async function planUploads(store: ContentStore, uploads: Uploads, ask: Ask): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const [file, data] of Object.entries(uploads)) {
    const isTaken = store.snapshot.files.has(file);
    if (!isTaken || (!(await store.has(file, await blobHash(data))) && replacesFile(ask, baseName(file))))
      changes.push({ file, data });
  }
  return changes;
}
