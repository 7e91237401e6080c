// A stand-in for the part of GitHub's REST API that the editor calls, written from its documentation:
// repositories, Git blobs, trees, commits and references, workflow runs, paging, rate limits and CORS.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const REPO = "example/congress";
export const TOKEN = "github_pat_stand_in_0123456789";

/** A file's blob by its path, at any depth. */
type Tree = Map<string, string>;

interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

const CORS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Allow-Headers": "Authorization, Content-Type",
  "Access-Control-Allow-Methods": "GET, POST, PATCH, PUT, DELETE",
  "Access-Control-Expose-Headers": "ETag, Link, Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
};

const sha1 = (...parts: (string | Buffer)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");

export const refusal = (status: number, message: string, headers = {}): Answer => ({
  status,
  body: { message },
  headers,
});

export class GitHub {
  private blobs = new Map<string, Buffer>();
  private trees = new Map<string, Tree>();
  private commits = new Map<string, { tree: string; parents: string[]; message: string }>();
  private server = createServer((request, response) => void this.serve(request, response));
  head: string;
  url: string;
  tokens = new Set<string>();
  runs: { head_sha: string; status: string; conclusion: string | null; html_url: string }[];
  /** A recursive listing longer than this is cut short. GitHub's own limit is 100,000. */
  treeLimit: number;
  /** Sees each request first, and may answer it. "drop" lets it take effect and then loses the answer. */
  intercept: (method: string, path: string) => Answer | "drop" | undefined;
  /** Each request's address and body. */
  received: string[];

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  reset(files: Record<string, string | Buffer>) {
    Object.assign(this, {
      head: undefined,
      tokens: new Set([TOKEN]),
      runs: [],
      treeLimit: Infinity,
      received: [],
    });
    this.intercept = () => undefined;
    this.push(files, "Start");
  }

  /** Commits as someone else would. */
  push(files: Record<string, string | Buffer>, message = "Another editor's change") {
    const tree = new Map(this.trees.get(this.commits.get(this.head)?.tree));
    for (const [path, data] of Object.entries(files)) tree.set(path, this.addBlob(Buffer.from(data)));
    this.head = this.addCommit({ tree: this.addTree(tree), parents: this.head ? [this.head] : [], message });
  }

  get files(): Map<string, Buffer> {
    return new Map(
      [...this.trees.get(this.commits.get(this.head).tree)].map(([path, sha]) => [path, this.blobs.get(sha)]),
    );
  }

  /** The branch's commit messages, oldest first, without the first. */
  get log(): string[] {
    const messages = [];
    for (let at = this.commits.get(this.head); at.parents.length > 0; at = this.commits.get(at.parents[0]))
      messages.unshift(at.message);
    return messages;
  }

  private addBlob(bytes: Buffer) {
    const sha = sha1(`blob ${bytes.length}\0`, bytes);
    return this.blobs.set(sha, bytes) && sha;
  }

  private addTree(tree: Tree) {
    const sha = sha1(JSON.stringify([...tree].sort()));
    return this.trees.set(sha, tree) && sha;
  }

  private addCommit(commit: { tree: string; parents: string[]; message: string }) {
    const sha = sha1(JSON.stringify(commit));
    return this.commits.set(sha, commit) && sha;
  }

  private listing(
    tree: Tree,
    isRecursive: boolean,
  ): { path: string; type: string; sha: string; size?: number }[] {
    return [...new Set([...tree.keys()].map((path) => path.split("/")[0]))].sort().flatMap((path) => {
      if (tree.has(path))
        return [{ path, type: "blob", sha: tree.get(path), size: this.blobs.get(tree.get(path)).length }];
      const inside = [...tree].filter(([file]) => file.startsWith(`${path}/`));
      const subtree = new Map(inside.map(([file, sha]) => [file.slice(path.length + 1), sha]));
      const deeper = isRecursive ? this.listing(subtree, true) : [];
      return [
        { path, type: "tree", sha: this.addTree(subtree) },
        ...deeper.map((entry) => ({ ...entry, path: `${path}/${entry.path}` })),
      ];
    });
  }

  private read(path: string, { searchParams }: URL, accept: string): Answer | undefined {
    const sha = path.split("/")[3];
    if (path === "") return { status: 200, body: { full_name: REPO, permissions: { push: true } } };
    if (path === "/git/ref/heads/main")
      return { status: 200, body: { object: { type: "commit", sha: this.head } } };
    if (path.startsWith("/git/commits/") && this.commits.has(sha))
      return { status: 200, body: { sha, tree: { sha: this.commits.get(sha).tree } } };
    if (path.startsWith("/git/trees/") && this.trees.has(sha)) {
      const all = this.listing(this.trees.get(sha), searchParams.has("recursive"));
      const tree = searchParams.has("recursive") ? all.slice(0, this.treeLimit) : all;
      return { status: 200, body: { sha, tree, truncated: tree.length < all.length } };
    }
    if (path.startsWith("/git/blobs/") && this.blobs.has(sha)) {
      const bytes = this.blobs.get(sha);
      return {
        status: 200,
        body: accept.includes(".raw")
          ? bytes
          : { sha, content: bytes.toString("base64"), encoding: "base64" },
      };
    }
    if (path !== "/actions/runs") return undefined;
    const runs = this.runs.filter((run) => run.head_sha === searchParams.get("head_sha"));
    const [size, page] = [
      Math.min(Number(searchParams.get("per_page") ?? 30), 100),
      Number(searchParams.get("page") ?? 1),
    ];
    const next = `<${this.url}/repositories/1/actions/runs?page=${page + 1}>; rel="next"`;
    const body = { total_count: runs.length, workflow_runs: runs.slice((page - 1) * size, page * size) };
    return { status: 200, body, headers: page * size < runs.length ? { Link: next } : {} };
  }

  private write(call: string, body): Answer | undefined {
    const created = (sha: string) => ({ status: 201, body: { sha } });
    if (call === "POST /git/blobs")
      return created(this.addBlob(Buffer.from(body.content, body.encoding ?? "utf-8")));
    if (call === "POST /git/commits") return created(this.addCommit(body));
    if (call === "POST /git/trees") {
      const tree = new Map(this.trees.get(body.base_tree));
      for (const { path, sha } of body.tree) {
        if (sha === null ? !tree.delete(path) : !this.blobs.has(sha))
          return refusal(422, "GitRPC::BadObjectState");
        if (sha) tree.set(path, sha);
      }
      return created(this.addTree(tree));
    }
    if (call !== "PATCH /git/refs/heads/main") return undefined;
    const isForward = body.sha === this.head || this.commits.get(body.sha).parents.includes(this.head);
    if (!isForward && !body.force) return refusal(422, "Update is not a fast forward");
    this.head = body.sha;
    return { status: 200, body: { object: { type: "commit", sha: this.head } } };
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    if (method === "OPTIONS") return response.writeHead(204, CORS).end();
    const address = new URL(request.url, this.url);
    const [, repo, path] = /^\/repos\/([^/]+\/[^/]+)(.*)/.exec(address.pathname) ?? [];
    const body = method === "GET" ? undefined : await json(request);
    this.received.push(`${request.url} ${JSON.stringify(body)}`);
    const intercepted = this.intercept(method, path);
    let answer = intercepted === "drop" ? undefined : intercepted;
    if (!this.tokens.has(headers.authorization?.replace(/^Bearer /, "")))
      answer = refusal(401, "Bad credentials");
    if (repo === REPO)
      answer ??= body ? this.write(`${method} ${path}`, body) : this.read(path, address, headers.accept);
    answer ??= refusal(404, "Not Found");
    if (intercepted === "drop") return response.destroy();
    response.writeHead(answer.status, {
      ...CORS,
      "Cache-Control": "private, max-age=60, s-maxage=60",
      Vary: "Accept, Authorization",
      ...answer.headers,
    });
    response.end(Buffer.isBuffer(answer.body) ? answer.body : JSON.stringify(answer.body));
  }
}
