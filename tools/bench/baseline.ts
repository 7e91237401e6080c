import { execFileSync, execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PROJECT_ROOT } from "../workspace";
import { progress } from "./bench";

/** The release that rebuilds are compared with. */
export const BASELINE_COMMIT = "44d1c34";

/** Checks that release out under `parent` and installs its own packages, once. Returns its folder. */
export function prepareBaseline(parent: string): string {
  const dir = path.resolve(parent, `baseline-${BASELINE_COMMIT}`);
  const done = path.join(dir, ".installed");
  if (fs.existsSync(done)) return dir;

  progress(`installing commit ${BASELINE_COMMIT}`);
  fs.rmSync(dir, { recursive: true, force: true });
  fs.mkdirSync(dir, { recursive: true });
  const input = execFileSync("git", ["archive", BASELINE_COMMIT], { cwd: PROJECT_ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-xf", "-"], { cwd: dir, input });
  // npm 12 reads a lockfile only under this name.
  fs.renameSync(path.join(dir, "npm-shrinkwrap.json"), path.join(dir, "package-lock.json"));
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: dir, stdio: ["ignore", 2, 2] });
  fs.writeFileSync(done, "");
  return dir;
}
