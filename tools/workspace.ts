import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs/promises";
import path from "node:path";

export const PROJECT_ROOT = path.resolve(__dirname, "..");

const CODE = /^(package\.json|tsconfig\.json|gatsby-.+|postcss\.config\..+|src|plugins|static|examples)$/;
const LOCKFILE = "package-lock.json";
const STAMP = ".code-hash";
/** The build writes this file, so a new one is no change of code. */
const GENERATED = "gatsby-types.d.ts";

/** Settings of the caller that would change what is built, or how. */
const NOT_INHERITED = ["CONTENT_DIR", "SITE_URL", "PREFIX_PATHS", "NODE_ENV", "JEST_WORKER_ID"];

const BUILD_SETTINGS = {
  GATSBY_TELEMETRY_DISABLED: "1",
  NO_UPDATE_NOTIFIER: "1",
  FORCE_COLOR: "0",
};

const codeIn = async (dir: string): Promise<string[]> =>
  (await fs.readdir(dir)).filter((name) => CODE.test(name));

/** A hash of the names and contents of the files under `entries`. */
async function hashOf(root: string, entries: string[]): Promise<string> {
  const hash = createHash("sha256");
  const add = async (entry: string): Promise<void> => {
    const file = path.join(root, entry);
    if ((await fs.stat(file)).isDirectory()) {
      for (const name of (await fs.readdir(file)).sort()) await add(path.join(entry, name));
    } else if (path.basename(entry) !== GENERATED) {
      hash.update(`\0${entry}\0`).update(await fs.readFile(file));
    }
  };
  for (const entry of [...entries].sort()) await add(entry);
  return hash.digest("hex");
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
 * What earlier builds left there is kept for as long as the code and the lockfile stay the same.
 */
export async function prepareWorkspace(name: string, project: string = PROJECT_ROOT): Promise<string> {
  if (!/^\w[\w .-]*$/.test(name))
    throw new Error(`"${name}" cannot be a workspace's name: it must be a plain word.`);
  const workspace = path.join(project, ".workspaces", name);
  await fs.mkdir(workspace, { recursive: true });

  const code = await codeIn(project);
  // Gatsby's cache holds absolute paths, so a project that has moved starts again too.
  const stamp = `${await hashOf(project, [...code, LOCKFILE])} ${project}`;
  const stampFile = path.join(workspace, STAMP);
  if ((await fs.readFile(stampFile, "utf8").catch(() => "")) === stamp) return workspace;

  await remove(workspace, [STAMP, "node_modules", ...(await codeIn(workspace))]);
  await dropBuild(workspace);
  for (const entry of code)
    await fs.cp(path.join(project, entry), path.join(workspace, entry), { recursive: true });
  // A junction needs no privileges on Windows, and is a plain symbolic link elsewhere.
  await fs.symlink(path.join(project, "node_modules"), path.join(workspace, "node_modules"), "junction");
  await fs.writeFile(stampFile, stamp);
  return workspace;
}

/**
 * Runs `gatsby build` in a workspace. `options.args` are the flags after `build`, in place of `--prefix-paths`.
 * A workspace has no data/, so `env` names a `CONTENT_DIR`.
 */
export async function buildSite(
  workspace: string,
  env: Record<string, string>,
  options: { args?: string[] } = {},
): Promise<{ code: number; output: string }> {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.includes(name));
  const gatsby = path.join(workspace, "node_modules", "gatsby", "cli.js");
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
  return { code: code ?? 1, output };
}
