import { isIgnoredName } from "../../content/read/file-names";
import {
  blobHash,
  type ChangedFile,
  HISTORY_LENGTH,
  type PastChange,
  type Snapshot,
  type StoredFile,
} from "../../lib/editor";
import type { GitHubApi } from "./api";
import { Uploader } from "./upload";
import { type Changes, type Progress, type Repository, StorageError } from "../repository";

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

interface Commit {
  tree: { sha: string };
  parents: { sha: string }[];
}

interface ListedCommit {
  sha: string;
  commit: { message: string; author: { name: string; date: string } };
}

const TREE_ENTRIES_PER_REQUEST = 100;

/** The content folder in a repository, through the Git database API: any number of files make one commit. */
export class GitHubRepository implements Repository {
  private last: Snapshot | undefined;
  private readonly treeOfCommit = new Map<string, string | undefined>();
  private readonly uploader: Uploader;

  constructor(
    private readonly api: GitHubApi,
    private readonly folder: string,
  ) {
    this.uploader = new Uploader(api);
  }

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
        `${repo} has no branch "${branch}". On GitHub, open Actions and run "Turn on the editor" again.`,
      );
    }
  }

  /** GitHub cuts a long listing short, and then each folder must be asked for by itself. */
  private async listTree(sha: string, prefix = ""): Promise<TreeEntry[]> {
    const whole = await this.api.json<Tree>(`/git/trees/${sha}?recursive=1`);
    const { tree } = whole.truncated ? await this.api.json<Tree>(`/git/trees/${sha}`) : whole;
    const files: TreeEntry[] = [];
    for (const entry of tree) {
      const path = prefix + entry.path;
      const leadsToContent = `${path}/`.startsWith(`${this.folder}/`) || this.folder.startsWith(`${path}/`);
      if (!leadsToContent) continue;
      if (entry.type === "blob") files.push({ ...entry, path });
      else if (entry.type === "tree" && whole.truncated)
        files.push(...(await this.listTree(entry.sha, `${path}/`)));
    }
    return files;
  }

  private async listCommitFiles(version: string): Promise<Snapshot["files"]> {
    const { tree } = await this.api.json<Commit>(`/git/commits/${version}`);
    this.treeOfCommit.set(version, tree.sha);
    const files = (await this.listTree(tree.sha))
      .map(({ path, sha, size = 0 }) => [path.slice(this.folder.length + 1), { size, version: sha }] as const)
      .filter(([path]) => !path.split("/").some(isIgnoredName));
    return new Map(files);
  }

  async latest(): Promise<Snapshot> {
    const version = await this.head();
    return this.last?.version === version
      ? this.last
      : (this.last = { version, files: await this.listCommitFiles(version) });
  }

  read(_path: string, { version }: StoredFile): Promise<Uint8Array> {
    return this.readPast(version);
  }

  async readPast(hash: string): Promise<Uint8Array> {
    const response = await this.api.call(`/git/blobs/${hash}`, { raw: true });
    return new Uint8Array(await response.arrayBuffer());
  }

  async history(file?: string): Promise<PastChange[]> {
    const path = file ? `${this.folder}/${file}` : this.folder;
    const query = { sha: this.api.settings.branch, path, per_page: String(HISTORY_LENGTH) };
    const commits = await this.api.json<ListedCommit[]>(`/commits?${new URLSearchParams(query)}`);
    return commits.map(({ sha, commit: { message, author } }) => ({
      id: sha,
      message: message.replace(/\n[^]*/, ""),
      author: author.name,
      at: author.date,
    }));
  }

  async listChangedFiles({ id }: PastChange): Promise<ChangedFile[]> {
    const [parent] = (await this.api.json<Commit>(`/git/commits/${id}`)).parents;
    if (!parent) throw new StorageError("This is where the site began, so there is nothing to go back to.");
    const [old, made] = await Promise.all([this.listCommitFiles(parent.sha), this.listCommitFiles(id)]);
    return [...new Set([...old.keys(), ...made.keys()])]
      .map((path) => ({ path, before: old.get(path)?.version, after: made.get(path)?.version }))
      .filter(({ before, after }) => before !== after);
  }

  private post(path: string, body: object): Promise<{ sha: string }> {
    return this.api.json(path, { method: "POST", body });
  }

  /** GitHub may refuse a request with about 200 entries, so a large tree is built up in several steps. */
  private async createTree(base: Snapshot, entries: readonly object[]): Promise<string | undefined> {
    let tree = this.treeOfCommit.get(base.version);
    for (let at = 0; at < entries.length; at += TREE_ENTRIES_PER_REQUEST) {
      const part = entries.slice(at, at + TREE_ENTRIES_PER_REQUEST);
      tree = (await this.post("/git/trees", { base_tree: tree, tree: part })).sha;
    }
    return tree;
  }

  /** Returns false if someone else has moved the branch away from `from`. */
  private async moveBranch(from: string, to: string): Promise<boolean> {
    try {
      await this.api.call(`/git/refs/${this.branchPath}`, {
        method: "PATCH",
        body: { sha: to, force: false },
      });
      return true;
    } catch (error) {
      // The branch tells what happened: the answer was lost, someone else was first, or it is a real refusal.
      const head = await this.head().catch(() => from);
      if (head === from) throw error;
      return head === to;
    }
  }

  async commit(
    base: Snapshot,
    changes: Changes,
    message: string,
    onProgress?: Progress,
  ): Promise<Snapshot | undefined> {
    const files = new Map(base.files);
    const entries: object[] = [];
    const uploads = [];
    for (const [path, bytes] of changes) {
      const sha = bytes ? await blobHash(bytes) : null;
      entries.push({ path: `${this.folder}/${path}`, mode: "100644", type: "blob", sha });
      if (bytes && sha) {
        uploads.push({ path, bytes, sha });
        files.set(path, { size: bytes.length, version: sha });
      } else files.delete(path);
    }
    await this.uploader.send(uploads, base.version, onProgress);
    const tree = await this.createTree(base, entries);
    const { sha } = await this.post("/git/commits", { message, tree, parents: [base.version] });
    if (!(await this.moveBranch(base.version, sha))) return undefined;
    this.treeOfCommit.set(sha, tree);
    return (this.last = { version: sha, files });
  }
}
