// What the editor in the browser and the code that serves it agree on.

export interface GitHubSettings {
  /** The API's root, without a closing slash. */
  api: string;
  /** "owner/name" */
  repo: string;
  branch: string;
}

export interface EditorSettings {
  /** The version of the package that made the editor. */
  version: string;
  /** The content folder's path in the repository, such as "data". */
  folder: string;
  /** Tells this content from any other that is edited at the same origin, so that unsaved work is kept apart. */
  site: string;
  /** The setting SITE_URL, and the size of each file in static/: what the checks need beside the content. */
  siteUrl?: string;
  staticFiles: [path: string, size: number][];
  /** Absent under `npm run edit`. */
  github?: GitHubSettings;
  /** Each form starts with its preview closed. */
  hidesPreview?: boolean;
}

/** The id of the element of the editor's page that holds its settings. */
export const SETTINGS_ELEMENT = "editor-settings";

/** A page of another origin cannot send this header without the local server's consent, which it never gives. */
export const LOCAL_HEADER = "x-editor";

/** The file beside the published editor that says which content the site was built from. */
export const BUILD_FILE = "build.json";

/** The file beside the editor with the licences of the packages that it bundles. */
export const LICENCES_FILE = "licences.txt";

export interface StoredFile {
  size: number;
  /** Changes whenever the bytes do. On GitHub it is the blob's hash. */
  version: string;
}

/** The content folder at one moment. */
export interface Snapshot {
  version: string;
  files: ReadonlyMap<string, StoredFile>;
}

/** One save, or one commit made in another way. */
export interface PastChange {
  id: string;
  message: string;
  author: string;
  /** In ISO 8601. */
  at: string;
}

/** What a change did to a file: the hash of its bytes before and after, where it was there. */
export interface ChangedFile {
  path: string;
  before?: string;
  after?: string;
}

/** How many changes the history offers. */
export const HISTORY_LENGTH = 50;

const hex = (digest: ArrayBuffer): string =>
  Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** One hash for a whole folder, from the version of each file in it. */
export async function fingerprint(files: Snapshot["files"]): Promise<string> {
  const lines = [...files].map(([path, { version }]) => `${version} ${path.normalize()}`).sort();
  return hex(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("\n"))));
}

/** The hash by which Git, and so GitHub, knows a file's bytes. */
export async function blobHash(bytes: Uint8Array): Promise<string> {
  const header = new TextEncoder().encode(`blob ${bytes.length}\0`);
  const blob = new Uint8Array(header.length + bytes.length);
  blob.set(header);
  blob.set(bytes, header.length);
  return hex(await crypto.subtle.digest("SHA-1", blob));
}
