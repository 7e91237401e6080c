import { blobHash, BUILD_FILE, fingerprint, type GitHubSettings, type StoredFile } from "../../lib/editor";
import { diskFolder } from "../disk/disk-folder";
import { editorPageFiles } from "./page";
import { editorSettings } from "./settings";

/** The editor compares this with the repository's files, to tell whether the site shows them. */
export async function contentFingerprint(dir: string): Promise<string> {
  const folder = diskFolder(dir);
  const files = new Map<string, StoredFile>();
  for (const file of folder.list().files) {
    const bytes = folder.read(file) ?? new Uint8Array();
    files.set(file, { size: bytes.length, version: await blobHash(bytes) });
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
