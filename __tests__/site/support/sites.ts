import fs from "node:fs";
import path from "node:path";
import { buildSite, PROJECT_ROOT } from "../../../tools/workspace";
import { EDGE_URL } from "./edge-content";

/** The space in its name makes every build show that a path with one works. */
export const WORKSPACE_NAME = "test site";
export const WORKSPACE = path.join(PROJECT_ROOT, ".workspaces", WORKSPACE_NAME);

const KEPT = path.join(PROJECT_ROOT, ".workspaces", "test-results");
export const keptFolder = (name: string) => path.join(KEPT, name);

export const SITES = {
  shipped: { pathPrefix: "", env: { CONTENT_DIR: path.join(PROJECT_ROOT, "data") } },
  demo: { pathPrefix: "", env: { CONTENT_DIR: "examples/demo" } },
  edge: {
    pathPrefix: new URL(EDGE_URL).pathname,
    // Built fourteen hours east of UTC, which must show nowhere.
    env: { CONTENT_DIR: keptFolder("edge-content"), SITE_URL: EDGE_URL, TZ: "Pacific/Kiritimati" },
  },
};

export type SiteName = keyof typeof SITES;

/** Builds in the shared workspace, on whatever the last build left there, and keeps a copy of the result. */
export async function buildAndKeep(name: string, env: Record<string, string>, options?: { args: string[] }) {
  const { code, output } = await buildSite(WORKSPACE, env, options);
  if (code !== 0) throw new Error(`Building "${name}" failed:\n${output}`);
  fs.rmSync(keptFolder(name), { recursive: true, force: true });
  fs.cpSync(path.join(WORKSPACE, "public"), keptFolder(name), { recursive: true });
  return keptFolder(name);
}

export const filesIn = (root: string) =>
  (fs.readdirSync(root, { recursive: true }) as string[])
    .filter((file) => fs.statSync(path.join(root, file)).isFile())
    .map((file) => `/${file.replaceAll(path.sep, "/")}`)
    .sort();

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
