import type { GitHubSettings } from "../../lib/editor";
import { StorageError } from "../repository";

/** Long enough to send the largest file that the editor takes over a slow link. */
const UPLOAD_PATIENCE = 600_000;
const PATIENCE = 60_000;

export interface Call {
  method?: "POST" | "PATCH" | "DELETE";
  body?: object;
  /** Asks for a blob's own bytes. */
  raw?: boolean;
}

const formatWait = (seconds: number): string =>
  seconds <= 60 ? "a minute" : `${Math.ceil(seconds / 60)} minutes`;

/** The seconds that GitHub asks us to wait, if this answer is a rate limit. */
function getRateLimitWait({ status, headers }: Response, message: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after"));
  if (headers.get("x-ratelimit-remaining") === "0")
    return Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000;
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

async function toStorageError(response: Response, repo: string): Promise<StorageError> {
  const { status } = response;
  const { message = "" } = (await response.json().catch(() => ({}))) as { message?: string };
  const wait = getRateLimitWait(response, message);
  if (wait !== undefined)
    return new StorageError(`GitHub has had too many requests. Wait ${formatWait(wait)}, then try again.`);
  if (status === 401)
    return new StorageError(
      "GitHub does not accept the token: it has expired, or was not copied whole. Make a new token and sign in with it.",
      status,
      true,
    );
  // GitHub answers 404 for a private repository that the token may not see.
  if (status === 403 || status === 404)
    return new StorageError(
      `The token cannot change ${repo}. GitHub says: "${message}". It needs that repository, with "Contents" set to "Read and write". If it has both, an owner of the organisation may still have to approve it.`,
      status,
      true,
    );
  if (status >= 500) return new StorageError("GitHub is having trouble. Try again in a few minutes.", status);
  return new StorageError(
    `GitHub refused: "${message}". If the branch is protected, ask the repository's owner to let you commit to it.`,
    status,
  );
}

/** The part of GitHub's API under one repository. The token goes nowhere but into a header. */
export class GitHubApi {
  constructor(
    readonly settings: GitHubSettings,
    private readonly token: () => string,
  ) {}

  private async send(address: string, { method, body, raw }: Call): Promise<Response> {
    const response = await fetch(address, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        Authorization: `Bearer ${this.token()}`,
        Accept: raw ? "application/vnd.github.raw+json" : "application/vnd.github+json",
        ...(body && { "Content-Type": "application/json" }),
      },
      // GitHub lets a browser keep an answer for a minute, which would hide another editor's commit.
      cache: raw ? "default" : "no-store",
      signal: AbortSignal.timeout(raw || method === "POST" ? UPLOAD_PATIENCE : PATIENCE),
    }).catch(() => {
      throw new StorageError("GitHub cannot be reached. Check your connection, then try again.");
    });
    if (!response.ok) throw await toStorageError(response, this.settings.repo);
    return response;
  }

  call(path: string, call: Call = {}): Promise<Response> {
    return this.send(`${this.settings.api}/repos/${this.settings.repo}${path}`, call);
  }

  async graphql<T>(query: string, variables: object): Promise<T> {
    // GitHub Enterprise has its REST API at /api/v3, and GraphQL at /api/graphql.
    const address = `${this.settings.api.replace(/\/v3$/, "")}/graphql`;
    const response = await this.send(address, { method: "POST", body: { query, variables } });
    const { data, errors: [error] = [] } = (await response.json()) as {
      data: T;
      errors?: { message: string }[];
    };
    if (error) throw new StorageError(`GitHub refused: "${error.message}". Try again in a few minutes.`);
    return data;
  }

  async json<T>(path: string, call?: Call): Promise<T> {
    return (await (await this.call(path, call)).json()) as T;
  }

  /** Every page of a paged answer. The pages are asked for by number, so the token follows no link. */
  async pages<T>(path: string, query: Record<string, string>): Promise<T[]> {
    const pages: T[] = [];
    for (let more = true; more;) {
      const search = new URLSearchParams({ ...query, per_page: "100", page: String(pages.length + 1) });
      const response = await this.call(`${path}?${search}`);
      pages.push((await response.json()) as T);
      more = response.headers.get("link")?.includes('rel="next"') ?? false;
    }
    return pages;
  }
}
