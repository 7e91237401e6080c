import { toBase64 } from "@exodus/bytes/base64.js";
import { isIgnoredName } from "../../content/read/file-names";
import { blobHash, type Snapshot, type StoredFile } from "../../lib/editor";
import type { GitHubApi } from "./github-api";
import { type Changes, type Progress, type Repository, StorageError } from "./repository";

interface TreeEntry {
  path: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

interface Tree {
  tree: TreeEntry[];
  truncated: boolean;
}

/** GitHub allows about 80 writes a minute, so a larger save sends one file a second. */
const UNPACED_FILES = 60;

/** The content folder in a repository, through the Git database API: any number of files make one commit. */
export class GitHubRepository implements Repository {
  private last: Snapshot | undefined;
  private readonly treeOfCommit = new Map<string, string>();
  /** The blobs that GitHub has already, so that a save that is tried again goes on where it stopped. */
  private readonly sent = new Set<string>();

  constructor(
    private readonly api: GitHubApi,
    private readonly folder: string,
  ) {}

  private get branchPath(): string {
    return `heads/${this.api.settings.branch.split("/").map(encodeURIComponent).join("/")}`;
  }

  private async head(): Promise<string> {
    try {
      return (await this.api.json<{ object: { sha: string } }>(`/git/ref/${this.branchPath}`)).object.sha;
    } catch (error) {
      if (!(error instanceof StorageError) || error.status !== 404) throw error;
      // This fails too if it is the repository that is out of reach, and not the branch.
      await this.api.call("");
      const { repo, branch } = this.api.settings;
      throw new StorageError(
        `${repo} has no branch "${branch}". Correct "editor" in ${this.folder}/site.json on github.com.`,
      );
    }
  }

  /** GitHub cuts a long listing short, and then each folder must be asked for by itself. */
  private async filesUnder(sha: string, prefix = ""): Promise<TreeEntry[]> {
    const whole = await this.api.json<Tree>(`/git/trees/${sha}?recursive=1`);
    const { tree } = whole.truncated ? await this.api.json<Tree>(`/git/trees/${sha}`) : whole;
    const files: TreeEntry[] = [];
    for (const entry of tree) {
      const path = prefix + entry.path;
      const leadsToContent = `${path}/`.startsWith(`${this.folder}/`) || this.folder.startsWith(`${path}/`);
      if (!leadsToContent) continue;
      if (entry.type === "blob") files.push({ ...entry, path });
      else if (entry.type === "tree" && whole.truncated)
        files.push(...(await this.filesUnder(entry.sha, `${path}/`)));
    }
    return files;
  }

  async latest(): Promise<Snapshot> {
    const version = await this.head();
    if (this.last?.version === version) return this.last;
    const { tree } = await this.api.json<{ tree: { sha: string } }>(`/git/commits/${version}`);
    this.treeOfCommit.set(version, tree.sha);
    const files = (await this.filesUnder(tree.sha))
      .map(({ path, sha, size = 0 }) => [path.slice(this.folder.length + 1), { size, version: sha }] as const)
      .filter(([path]) => !path.split("/").some(isIgnoredName));
    return (this.last = { version, files: new Map(files) });
  }

  async read(_path: string, { version }: StoredFile): Promise<Uint8Array> {
    const response = await this.api.call(`/git/blobs/${version}`, { raw: true });
    return new Uint8Array(await response.arrayBuffer());
  }

  private post(path: string, body: object): Promise<{ sha: string }> {
    return this.api.json(path, { method: "POST", body });
  }

  private async upload(bytes: Uint8Array, isPaced: boolean): Promise<string> {
    const sha = await blobHash(bytes);
    if (this.sent.has(sha)) return sha;
    await this.post("/git/blobs", {
      content: toBase64(bytes as Uint8Array<ArrayBuffer>),
      encoding: "base64",
    });
    this.sent.add(sha);
    if (isPaced) await new Promise((resolve) => setTimeout(resolve, 1000));
    return sha;
  }

  async commit(base: Snapshot, changes: Changes, message: string, onProgress?: Progress): Promise<boolean> {
    const entries: object[] = [];
    for (const [path, bytes] of changes) {
      const sha = bytes ? await this.upload(bytes, changes.size > UNPACED_FILES) : null;
      entries.push({ path: `${this.folder}/${path}`, mode: "100644", type: "blob", sha });
      onProgress?.(entries.length, changes.size);
    }
    const tree = await this.post("/git/trees", {
      base_tree: this.treeOfCommit.get(base.version),
      tree: entries,
    });
    const { sha } = await this.post("/git/commits", { message, tree: tree.sha, parents: [base.version] });
    try {
      await this.api.call(`/git/refs/${this.branchPath}`, {
        method: "PATCH",
        body: { sha, force: false },
      });
      return true;
    } catch (error) {
      // The branch tells what happened: the answer was lost, someone else was first, or it is a real refusal.
      const head = await this.head().catch(() => base.version);
      if (head === base.version) throw error;
      return head === sha;
    }
  }
}
