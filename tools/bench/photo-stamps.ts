import fs from "node:fs";
import path from "node:path";
import { PHOTOS_PATH } from "../../src/lib/media/photo-files";

const FOLDERS = [".cache/photos", `public${PHOTOS_PATH}`];

/** For each file that a build made of a photo, a text that changes when the file is written again. */
export function photoStamps(workspace: string): Map<string, string> {
  const folders = FOLDERS.filter((folder) => fs.existsSync(path.join(workspace, folder)));
  const files = folders.flatMap((folder) =>
    fs.readdirSync(path.join(workspace, folder)).map((name) => `${folder}/${name}`),
  );
  return new Map(
    files.map((file) => {
      const { ino, size, mtimeNs } = fs.statSync(path.join(workspace, file), { bigint: true });
      return [file, `${ino} ${size} ${mtimeNs}`];
    }),
  );
}

/** The photo files that are new or rewritten since `before` was taken. */
export function photosWrittenSince(workspace: string, before: ReadonlyMap<string, string>): string[] {
  return [...photoStamps(workspace)]
    .filter(([file, stamp]) => before.get(file) !== stamp)
    .map(([file]) => file);
}
