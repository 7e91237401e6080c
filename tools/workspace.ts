import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs/promises";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { listCode, listFiles, mirrorFiles } from "../src/cli/build-folder";

export const PROJECT_ROOT = path.resolve(__dirname, "..");

/** The rest of static/ belongs to the editors, like data/. */
const OWN_STATIC_FILE = path.join("static", ".nojekyll");
const STAMP = ".packages-hash";

/** Settings of the caller that would change what is built, or how. */
const NOT_INHERITED = /^(NODE_ENV|JEST_WORKER_ID|SITES|GATSBY_CPU_COUNT|npm_.*)$/;

// Each build has the same names in its environment, since a new one makes webpack compile everything again.
const BUILD_SETTINGS = {
  CONTENT_DIR: "",
  SITE_URL: "",
  PREFIX_PATHS: "",
  GATSBY_TELEMETRY_DISABLED: "1",
  NO_UPDATE_NOTIFIER: "1",
  FORCE_COLOR: "0",
};

const readIfThere = (file: string): Promise<Buffer | undefined> => fs.readFile(file).catch(() => undefined);

const listCodeAndStatic = (root: string, staticEntry: string): string[] => [
  ...listCode(root),
  ...listFiles(root, [staticEntry]),
];

async function hashFiles(root: string, files: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`\0${file}\0`).update(await fs.readFile(path.join(root, file)));
  return hash.digest("hex");
}

/** Changes whenever a build of `contentDir` could come out differently. */
export async function hashInputs(contentDir: string, project: string = PROJECT_ROOT): Promise<string> {
  const code = await hashFiles(project, [
    ...listCodeAndStatic(project, OWN_STATIC_FILE),
    "package-lock.json",
  ]);
  return code + (await hashFiles(contentDir, listFiles(contentDir, ["."])));
}

async function remove(workspace: string, names: string[]): Promise<void> {
  for (const name of names) await fs.rm(path.join(workspace, name), { recursive: true, force: true });
}

/** Makes the next build in a workspace start from nothing. */
export function dropBuild(workspace: string): Promise<void> {
  return remove(workspace, [".cache", "public"]);
}

/**
 * Makes or refreshes .workspaces/<name>/, a copy of the code to build in without touching the project's public/.
 * What earlier builds left there is kept, as in a developer's own folder, until the lockfile changes.
 */
export async function prepareWorkspace(name: string, project: string = PROJECT_ROOT): Promise<string> {
  if (!/^\w[\w .-]*$/.test(name))
    throw new Error(`"${name}" cannot be a workspace's name: it must be a plain word.`);
  const workspace = path.join(project, ".workspaces", name);
  await fs.mkdir(workspace, { recursive: true });

  // Gatsby's cache holds absolute paths, so a project that has moved starts again too.
  const stamp = `${await hashFiles(project, ["package-lock.json"])} ${project}`;
  if (String(await readIfThere(path.join(workspace, STAMP))) !== stamp) {
    await remove(workspace, [STAMP, "node_modules"]);
    await dropBuild(workspace);
    // A junction needs no privileges on Windows, and is a plain symbolic link elsewhere.
    await fs.symlink(path.join(project, "node_modules"), path.join(workspace, "node_modules"), "junction");
    await fs.writeFile(path.join(workspace, STAMP), stamp);
  }

  const wanted = new Map(listCodeAndStatic(project, OWN_STATIC_FILE).map((file) => [file, project]));
  mirrorFiles(workspace, wanted, listCodeAndStatic(workspace, "static"));
  return workspace;
}

/**
 * Runs the script of `npm run build` in a workspace. `options.args` are the flags after `build`, in place of `--prefix-paths`.
 * A workspace has no data/, so `env` names a `CONTENT_DIR`.
 */
export async function buildSite(
  workspace: string,
  env: Record<string, string>,
  options: { args?: string[] } = {},
): Promise<{ code: number; output: string }> {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const gatsby = path.join(workspace, "node_modules/gatsby/cli.js");
  const child = spawn(process.execPath, [gatsby, "build", ...(options.args ?? ["--prefix-paths"])], {
    cwd: workspace,
    env: { ...Object.fromEntries(inherited), ...BUILD_SETTINGS, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  const [code] = (await once(child, "close")) as [number | null];
  return { code: code ?? 1, output: stripVTControlCharacters(output) };
}
