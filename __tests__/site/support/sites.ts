import fs from "node:fs";
import path from "node:path";
import { lock } from "proper-lockfile";
import { filesUnder } from "../../../src/node/disk/files-under";
import { buildSite, PROJECT_ROOT } from "../../../tools/workspace";
import { EDGE_URL } from "./edge-content";

const workspace = (name: string) => path.join(PROJECT_ROOT, ".workspaces", name);

export const keptFolder = (name: string) => path.join(workspace("test-results"), name);

/** The space in its name makes every build show that a path with one works. */
export const WORKSPACE = workspace("test site");

export const SITES = {
  // A frozen copy of data/, so that an editor's change fails no test.
  shipped: {
    workspace: WORKSPACE,
    pathPrefix: "",
    env: { CONTENT_DIR: path.join(PROJECT_ROOT, "__tests__/fixtures/shipped") },
  },
  demo: { workspace: WORKSPACE, pathPrefix: "", env: { CONTENT_DIR: "examples/demo" } },
  edge: {
    workspace: workspace("test edge"),
    pathPrefix: new URL(EDGE_URL).pathname,
    // Built fourteen hours east of UTC, which must show nowhere. With CI, Gatsby reports on each template's pages.
    env: {
      CONTENT_DIR: keptFolder("edge-content"),
      SITE_URL: EDGE_URL,
      TZ: "Pacific/Kiritimati",
      CI: "true",
    },
  },
};

export type SiteName = keyof typeof SITES;

/** Two builds in one folder corrupt each other, so test files that share a workspace take turns. */
export async function inTurn<T>(workspace: string, work: () => Promise<T>) {
  const release = await lock(workspace, { stale: 120_000, retries: { retries: 1200, factor: 1 } });
  return work().finally(release);
}

/** Builds on whatever the last build left in the workspace, and keeps a copy of the result. */
export const buildAndKeep = (
  name: string,
  env: Record<string, string>,
  { workspace = WORKSPACE, args }: { workspace?: string; args?: string[] } = {},
) =>
  inTurn(workspace, async () => {
    const { code, output } = await buildSite(workspace, env, { args });
    if (code !== 0) throw new Error(`Building "${name}" failed:\n${output}`);
    fs.rmSync(keptFolder(name), { recursive: true, force: true });
    fs.cpSync(path.join(workspace, "public"), keptFolder(name), { recursive: true });
    return keptFolder(name);
  });

export function filesIn(root: string) {
  if (!fs.existsSync(root)) throw new Error(`${root} has not been built. Add its site to SITES.`);
  return filesUnder(root).sort();
}

export const readIn = (root: string, file: string) => fs.readFileSync(path.join(root, file), "utf8");

/** The files whose name or bytes hold `text`. */
export const filesHolding = (root: string, text: string) =>
  filesIn(root).filter(
    (file) => file.includes(text) || fs.readFileSync(path.join(root, file)).includes(text),
  );

/** Every page that a visitor can stay on. */
export const pagesIn = (root: string) =>
  filesIn(root)
    .filter((file) => file.endsWith("/index.html") && file !== "/404/index.html")
    .filter((file) => !readIn(root, file).includes('http-equiv="refresh"'))
    .map((file) => file.replace(/index\.html$/, ""));
