// An upgrade is first made, checked and built in a folder of its own. The site is touched only once all of that has
// worked, so a failure or Ctrl+C leaves nothing to undo.
import fs from "node:fs";
import path from "node:path";
import { getErrorMessage } from "../../content/wording";
import { git } from "../../node/disk/last-revised";
import { contentDir } from "../../node/settings";
import { listFiles } from "../build-folder";
import {
  detectSiteKind,
  PACKAGE_NAME,
  PACKAGE_ROOT,
  PROGRAM,
  readManifest,
  runProgram,
} from "../own-package";
import { compareVersions, isUrl, type Release, withRelease } from "./release";
import {
  createFirstFiles,
  createManifest,
  type Files,
  readSharedFiles,
  WORKFLOWS_DIR,
  writeFiles,
} from "./site-files";
import { isOwnRepository, listOurFiles } from "./whole-copy";

interface Plan {
  removed: string[];
  written: Files;
  /** The files that only a person can renew. */
  byHand: string[];
}

export interface UpgradeOptions {
  /** The source that the user has named. Only this may take a site back to an older version. */
  source?: string;
  /** Where to look if no source is named, for a site that has no record of its own. */
  defaultSource?: string;
  /** GitHub refuses a push from a workflow that changes a workflow. */
  keepsWorkflows?: boolean;
}

const removeAll = (target: string): void => fs.rmSync(target, { recursive: true, force: true });

function readText(site: string, file: string): string | undefined {
  return fs.existsSync(path.join(site, file)) ? fs.readFileSync(path.join(site, file), "utf8") : undefined;
}

async function planWholeCopy(site: string, release: Release): Promise<Plan> {
  const removed = await listOurFiles(site, release);
  const wanted = Object.entries({ ...createFirstFiles(release), ...readSharedFiles(release.dir) });
  const isFree = (file: string): boolean => removed.includes(file) || !fs.existsSync(path.join(site, file));
  return {
    removed,
    written: {
      ...Object.fromEntries(wanted.filter(([file]) => isFree(file))),
      "package.json": createManifest(release, site, {}),
    },
    byHand: [],
  };
}

/** A shared file is renewed if the congress has left it as the installed version gave it. */
function planContentOnly(site: string, release: Release): Plan {
  const installed = path.join(site, "node_modules", PACKAGE_NAME);
  const manifest = readManifest(site);
  const oldTarball = /^file:(vendor\/[^/]+\.tgz)$/.exec(manifest.dependencies?.[PACKAGE_NAME] ?? "")?.[1];
  const plan: Plan = {
    removed: oldTarball ? [oldTarball] : [],
    written: { "package.json": createManifest(release, site, manifest) },
    byHand: [],
  };
  const [before, after] = [readSharedFiles(installed), readSharedFiles(release.dir)];
  for (const [file, text] of Object.entries(after)) {
    const present = readText(site, file);
    if (present === before[file]) plan.written[file] = text;
    else if (present !== text && text !== before[file]) plan.byHand.push(file);
  }
  return plan;
}

function leaveWorkflows(site: string, plan: Plan): Plan {
  const isWorkflow = (file: string): boolean => file.startsWith(`${WORKFLOWS_DIR}/`);
  const written = Object.entries(plan.written);
  const outdated = written.filter(([file, text]) => isWorkflow(file) && readText(site, file) !== text);
  return {
    ...plan,
    removed: plan.removed.filter((file) => !isWorkflow(file)),
    written: Object.fromEntries(written.filter(([file]) => !isWorkflow(file))),
    byHand: [...plan.byHand, ...outdated.map(([file]) => file)],
  };
}

/** Runs the version that is installed in the site at `cwd`. */
function runInstalled(command: string, cwd: string, env: Record<string, string> = {}): Promise<string> {
  const program = path.join(cwd, "node_modules", PACKAGE_NAME, PROGRAM);
  return runProgram(process.execPath, [program, command], { cwd, env, isShown: true });
}

async function tryUpgrade(site: string, plan: Plan, trial: string): Promise<void> {
  const isRemoved = (file: string): boolean => plan.removed.includes(file.replaceAll(path.sep, "/"));
  const kept = listFiles(site, ["src", "static", "vendor", ".npmrc"]).filter((file) => !isRemoved(file));
  // With the old lockfile, the packages that need no change keep their versions.
  for (const file of [...kept, ...listFiles(site, ["package-lock.json"])])
    fs.cpSync(path.join(site, file), path.join(trial, file), { dereference: true });
  fs.cpSync(contentDir(), path.join(trial, "data"), { recursive: true, dereference: true });
  writeFiles(trial, plan.written);

  const env = { CONTENT_DIR: "data" };
  const steps = {
    "Installing the new version": () => runProgram("npm", ["install"], { cwd: trial, isShown: true }),
    "Migrating a copy of the content": () => runInstalled("migrate", trial, env),
    "Checking and building it": () => runInstalled("build", trial, env),
  };
  for (const [step, run] of Object.entries(steps)) {
    console.log(`${step}…`);
    await run().catch(() => {
      throw new Error(`${step} failed, for the reason above. The site is as it was.`);
    });
  }
}

/** Moves each file that the plan replaces into `aside` first, so that it can be put back if a later move fails. */
function applyUpgrade(site: string, plan: Plan, trial: string, aside: string): void {
  const moves: [from: string, to: string][] = [];
  function move(file: string, fromRoot: string, toRoot: string): void {
    const [from, to] = [path.join(fromRoot, file), path.join(toRoot, file)];
    if (!fs.existsSync(from)) return;
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.renameSync(from, to);
    moves.unshift([from, to]);
  }
  const arriving = ["node_modules", "package-lock.json", ...Object.keys(plan.written)];
  try {
    for (const file of [...arriving, ...plan.removed]) move(file, site, aside);
    for (const file of arriving) move(file, trial, site);
  } catch (error) {
    for (const [from, to] of moves) fs.renameSync(to, from);
    throw new Error(
      `A file could not be replaced. Stop the editor and the server, and try again. The site is as it was.\n${getErrorMessage(error)}`,
    );
  }
  for (const file of plan.removed) {
    let dir = path.dirname(path.join(site, file));
    for (; fs.existsSync(dir) && fs.readdirSync(dir).length === 0; dir = path.dirname(dir)) fs.rmdirSync(dir);
  }
}

/** The sections of the changelog, such as "## 2.1.0", for the versions after `version`. */
function readNews(release: Release, version: string): string[] {
  const sections = (readText(release.dir, "CHANGELOG.md") ?? "").split(/^(?=## )/m).slice(1);
  return sections
    .filter((text) => compareVersions(text.split(/\s/)[1] ?? "", version) > 0)
    .map((text) => text.trim());
}

function describeByHand({ byHand }: Plan, release: Release): string[] {
  const shared = readSharedFiles(release.dir);
  return byHand.map((file) => `Replace ${file} by hand, with this:\n\n\`\`\`\n${shared[file]}\`\`\``);
}

async function upgradeTo(
  site: string,
  release: Release,
  { source, keepsWorkflows }: UpgradeOptions,
): Promise<string> {
  const isWholeCopy = detectSiteKind(site) === "whole copy";
  const { version } = readManifest(isWholeCopy ? site : path.join(site, "node_modules", PACKAGE_NAME));
  if (!version) throw new Error("Run npm install first. Nothing was changed.");
  const noneNewer = `The site has version ${version}, and there is none newer. Nothing was changed.`;
  // A site made from a commit after the tag v2.1.0 is at 2.1.0 too, and that tag would take it back to older code.
  const order = compareVersions(release.version, version);
  if (!source && (order < 0 || (order === 0 && release.isTagged))) return noneNewer;
  const planned = isWholeCopy ? await planWholeCopy(site, release) : planContentOnly(site, release);
  const plan = keepsWorkflows ? leaveWorkflows(site, planned) : planned;
  if (plan.removed.includes(release.vendorFile)) return noneNewer;
  plan.written[release.vendorFile] = release.tarball;

  // The folder is inside the site, so that a rename can move its files there.
  const work = path.join(site, ".cache", "upgrade");
  removeAll(work);
  try {
    await tryUpgrade(site, plan, path.join(work, "new"));
    applyUpgrade(site, plan, path.join(work, "new"), path.join(work, "old"));
  } finally {
    removeAll(work);
  }
  removeAll(path.join(site, ".cache"));
  // The real content is migrated only now, so that an edit which was saved meanwhile is not lost.
  await runInstalled("migrate", site);
  return [
    `Updated the site from version ${version} to ${release.version}`,
    ...(isWholeCopy
      ? ["It now holds only its content. Our code has moved into its one dependency, in vendor/."]
      : []),
    ...readNews(release, version),
    ...describeByHand(plan, release),
  ].join("\n\n");
}

/** Where a site came from. Undefined stands for the copy of the package that is running. */
async function findSource(site: string): Promise<string | undefined> {
  const known = readManifest(site).congress?.source;
  if (known) return isUrl(known) ? known : path.resolve(site, known);
  if (path.relative(fs.realpathSync(site), PACKAGE_ROOT).startsWith("..")) return undefined;
  const upstream = await git(site, ["remote", "get-url", "upstream"]);
  if (upstream) return upstream;
  throw new Error("This site does not know where it came from. Name a Git URL or a tarball of the package.");
}

/** Upgrades the site in the working folder, and returns the report of what changed for its congress. */
export async function upgradeSite(options: UpgradeOptions): Promise<string> {
  const site = process.cwd();
  if (detectSiteKind(site) === "whole copy" && isOwnRepository(site))
    throw new Error(
      "This is the package's own repository, which takes its changes through Git. Nothing was changed.",
    );
  const uncommitted = await git(site, ["status", "--porcelain", "--", "."]);
  if (uncommitted)
    throw new Error(
      `Commit your work first, so that the upgrade is a change of its own. Nothing was changed.\n${uncommitted}`,
    );
  const source = options.source ?? options.defaultSource ?? (await findSource(site));
  return withRelease(source, (release) => upgradeTo(site, release, options));
}
