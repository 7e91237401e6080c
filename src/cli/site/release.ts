// A site keeps its version of the package as a tarball in vendor/, whatever it came from. npm 12 refuses to install
// from Git or from an address unless it is told to, and this way a site still builds when its source is gone.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { getErrorMessage } from "../../content/wording";
import { git } from "../../node/disk/last-revised";
import { resolveUserPath } from "../import-files";
import { PACKAGE_NAME, type Manifest, PACKAGE_ROOT, PROGRAM, readManifest, runProgram } from "../own-package";

/** One version of the package, unpacked in a temporary folder. */
export interface Release {
  dir: string;
  manifest: Manifest;
  version: string;
  tarball: Uint8Array;
  /** Where a site keeps the tarball. The name holds a hash, or npm would take a changed one for the one it has. */
  vendorFile: string;
  /** Where later versions are to be found: a URL, or an absolute path. */
  source?: string;
  /** A Git repository with the package's history, if it came from one. */
  repository?: string;
  /** It is the highest tag of its repository, so it holds nothing that was committed after its version was set. */
  isTagged?: boolean;
}

type Fetched = Pick<Release, "tarball" | "source" | "repository" | "isTagged">;

/** Whether a source is something like https://host/path or git@host:path, and so no path on this computer. */
export const isUrl = (source: string): boolean => /^[\w+.@-]{2,}:/.test(source);

/** Negative if `one` is the older version. */
export const compareVersions = (one: string, other: string): number =>
  one.localeCompare(other, "en", { numeric: true });

/** A source goes into package.json, which is public, so it must not keep a token. */
const stripCredentials = (url: string): string => url.replace(/^(https?:\/\/)[^/]*@/, "$1");

async function packFolder(dir: string, scratch: string): Promise<Uint8Array> {
  const destination = fs.mkdtempSync(path.join(scratch, "packed-"));
  await runProgram("npm", ["pack", "--ignore-scripts"], {
    cwd: dir,
    env: { npm_config_pack_destination: destination },
  });
  return fs.readFileSync(path.join(destination, fs.readdirSync(destination)[0] ?? ""));
}

/** Takes the branch, tag or commit after a "#". Without one it takes the highest tag like v2.1.0, or else the default branch. */
async function fetchFromGit(source: string, scratch: string): Promise<Fetched> {
  const [typed = "", ref] = source.replace(/^git\+/, "").split("#");
  const url = isUrl(typed) ? typed.replace(/^github:/, "https://github.com/") : resolveUserPath(typed);
  const repository = path.join(scratch, "clone");
  await runProgram("git", ["clone", "--quiet", "--no-checkout", "--", url, repository]);
  const tags = (await git(repository, ["tag"])).split("\n").filter((tag) => /^v\d+\.\d+\.\d+$/.test(tag));
  const wanted = ref || (tags.sort(compareVersions).at(-1) ?? "HEAD");
  const findCommit = (name: string): Promise<string> =>
    git(repository, ["rev-parse", "--verify", `${name}^{commit}`]);
  const commit = (await findCommit(wanted)) || (await findCommit(`origin/${wanted}`));
  if (!commit) throw new Error(`It has no branch, tag or commit "${wanted}".`);
  await runProgram("git", ["checkout", "--quiet", "--detach", commit], { cwd: repository });
  const tarball = await packFolder(repository, scratch);
  return { tarball, source: stripCredentials(url), repository, isTagged: !ref && tags.length > 0 };
}

async function fetchSource(source: string | undefined, scratch: string): Promise<Fetched> {
  if (source === undefined) {
    const repository = fs.existsSync(path.join(PACKAGE_ROOT, ".git")) ? PACKAGE_ROOT : undefined;
    const origin = repository && (await git(repository, ["remote", "get-url", "origin"]));
    const tarball = await packFolder(PACKAGE_ROOT, scratch);
    return { tarball, repository, source: origin ? stripCredentials(origin) : repository };
  }
  if (!/\.(tgz|tar\.gz)$/i.test(source)) return fetchFromGit(source, scratch);
  if (!/^https?:/.test(source)) {
    const file = resolveUserPath(source.replace(/^file:/, ""));
    return { tarball: fs.readFileSync(file), source: file };
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return { tarball: new Uint8Array(await response.arrayBuffer()), source };
}

async function unpackRelease(fetched: Fetched, scratch: string): Promise<Release> {
  const archive = gunzipSync(fetched.tarball);
  await runProgram("tar", ["-xf", "-"], { cwd: scratch, input: archive });
  const dir = path.join(scratch, "package");
  const manifest = readManifest(dir);
  const { name, version = "" } = manifest;
  if (name !== PACKAGE_NAME || !fs.existsSync(path.join(dir, PROGRAM)))
    throw new Error(`It is not ${PACKAGE_NAME} 2.0.0 or later.`);
  const hash = createHash("sha256").update(archive).digest("hex").slice(0, 8);
  return { ...fetched, dir, manifest, version, vendorFile: `vendor/${name}-${version}-${hash}.tgz` };
}

/** Gets the package from a tarball or from Git, for as long as `work` takes. With no source, it is this copy. */
export async function withRelease<T>(
  source: string | undefined,
  work: (release: Release) => Promise<T>,
): Promise<T> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "congress-"));
  try {
    const release = await fetchSource(source, scratch)
      .then((fetched) => unpackRelease(fetched, scratch))
      .catch((error: unknown) => {
        throw new Error(
          `The package could not be had from ${stripCredentials(source ?? PACKAGE_ROOT)}, so nothing was changed.\n${getErrorMessage(error)}`,
        );
      });
    return await work(release);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
