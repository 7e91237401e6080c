import { MINUTE } from "../../lib/time/dates";
import { BUILD_FILE, fingerprint, type Snapshot } from "../../lib/editor";
import type { GitHubApi } from "../../changes/github/api";

/** "unstarted": GitHub began no workflow for the commit. "unknown": it is late, and the token may not see why. */
export type Publication =
  { state: "live" | "waiting" } | { state: "failed" | "cancelled" | "unstarted" | "unknown"; log: string };

export interface Run {
  status: string;
  conclusion: string | null;
  html_url: string;
  /** The workflow's file. */
  path?: string;
}

/** GitHub lists a commit's run within seconds, and a site is built within minutes. */
const START_PATIENCE = 2 * MINUTE;
const BUILD_PATIENCE = 20 * MINUTE;

/** Why content is not live yet, from its commit's runs. `runs` is undefined if the token may not see them. */
export function explainDelay(
  runs: readonly Run[] | undefined,
  waited: number,
  actionsPage: string,
): Publication {
  if (!runs) return waited < BUILD_PATIENCE ? { state: "waiting" } : { state: "unknown", log: actionsPage };
  if (runs.some(({ status }) => status !== "completed")) return { state: "waiting" };
  // The newest run comes first, and a skipped one did nothing.
  const last = runs.find(({ conclusion }) => conclusion !== "skipped");
  if (!last) return waited < START_PATIENCE ? { state: "waiting" } : { state: "unstarted", log: actionsPage };
  if (last.conclusion === "success") return explainDelay(undefined, waited, last.html_url);
  // A job that runs out of time also ends as "cancelled".
  return { state: last.conclusion === "cancelled" ? "cancelled" : "failed", log: last.html_url };
}

/** Hosts cache a file for minutes, so each request has a new query string. */
async function fetchPublishedFingerprint(): Promise<string | undefined> {
  const response = await fetch(`${BUILD_FILE}?at=${Date.now()}`, { cache: "no-store" });
  return response.ok ? ((await response.json()) as { content: string }).content : undefined;
}

/**
 * Finds out whether the live site shows this content yet. It asks the site itself, so it works on any host.
 * `waited` is the number of milliseconds since the editor first saw this content.
 */
export async function checkPublication(
  snapshot: Snapshot,
  api: GitHubApi,
  waited: number,
): Promise<Publication> {
  const isLive = (await fetchPublishedFingerprint()) === (await fingerprint(snapshot.files));
  const runs = await api
    .pages<{ workflow_runs: Run[] }>("/actions/runs", { head_sha: snapshot.version })
    .then(
      (pages) => pages.flatMap((page) => page.workflow_runs),
      () => undefined,
    );
  if (!isLive) return explainDelay(runs, waited, `https://github.com/${api.settings.repo}/actions`);
  // A commit outside the content can fail too, and nothing more is published until someone looks at it.
  const last = runs?.find(({ path }) => path?.endsWith("/publish.yml"));
  return last?.conclusion === "failure" ? { state: "failed", log: last.html_url } : { state: "live" };
}
