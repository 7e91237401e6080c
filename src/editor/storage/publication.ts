import { BUILD_FILE, fingerprint, type Snapshot } from "../../lib/editor";
import type { GitHubApi } from "./github-api";

export type Publication = { state: "live" | "waiting" } | { state: "failed"; log: string };

interface Runs {
  workflow_runs: { status: string; conclusion: string | null; html_url: string }[];
}

/** Hosts and their caches keep a file for minutes, so each look asks for a new address. */
async function publishedContent(): Promise<string | undefined> {
  const response = await fetch(`${BUILD_FILE}?at=${Date.now()}`, { cache: "no-store" });
  return response.ok ? ((await response.json()) as { content: string }).content : undefined;
}

/** Whether the site shows this content. The site itself is asked, so it holds for any host. */
export async function publicationOf(snapshot: Snapshot, api: GitHubApi): Promise<Publication> {
  if ((await publishedContent()) === (await fingerprint(snapshot.files))) return { state: "live" };
  // A token without "Actions" cannot see runs, and a failed one then looks like a slow one.
  const pages = await api.pages<Runs>("/actions/runs", { head_sha: snapshot.version }).catch(() => []);
  const runs = pages.flatMap((page) => page.workflow_runs);
  const failed = runs.find(({ conclusion }) => /failure|timed_out/.test(conclusion ?? ""));
  const isOver = runs.every(({ status }) => status === "completed");
  return failed && isOver ? { state: "failed", log: failed.html_url } : { state: "waiting" };
}
