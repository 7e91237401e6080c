import { blobHash, BUILD_FILE, fingerprint, type GitHubSettings, type StoredFile } from "../../lib/editor";
import { diskFolder } from "../disk/disk-folder";
import { git } from "../disk/last-revised";
import { editorPageFiles } from "./page";
import { editorSettings } from "./settings";

/**
 * The hash that Git holds for each committed file that has not been changed since. It is not always the hash of the
 * bytes on disk: of a file in Git LFS the repository holds a pointer, and a checkout may change line ends.
 */
async function readCommittedHashes(dir: string): Promise<Map<string, string>> {
  const staged = await git(dir, ["ls-files", "-z", "--stage"]);
  const hashes = new Map(
    [...staged.matchAll(/\d+ (\w+) \d\t([^\0]+)/g)].map(([, hash = "", file = ""]) => [file, hash]),
  );
  for (const file of (await git(dir, ["ls-files", "-z", "--modified"])).split("\0")) hashes.delete(file);
  return hashes;
}

/** The editor compares this with the repository's files, to tell whether the site shows them. */
export async function contentFingerprint(dir: string): Promise<string> {
  const folder = diskFolder(dir);
  const files = new Map<string, StoredFile>();
  const committed = await readCommittedHashes(dir);
  const { files: names, sizes } = folder.list();
  for (const file of names) {
    const version = committed.get(file) ?? (await blobHash(folder.read(file) ?? new Uint8Array()));
    files.set(file, { size: sizes.get(file) ?? 0, version });
  }
  return fingerprint(files);
}

/** The files of the editor that commits to GitHub, by their path inside its folder. */
export async function publishedEditor(
  dir: string,
  github: GitHubSettings,
): Promise<Map<string, Uint8Array | string>> {
  const settings = editorSettings(dir);
  const site = `${github.repo} ${github.branch} ${settings.folder}`;
  const files = await editorPageFiles({ ...settings, site, github });
  return files.set(BUILD_FILE, JSON.stringify({ content: await contentFingerprint(dir) }));
}
