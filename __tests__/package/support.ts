import fs from "node:fs";
import path from "node:path";
import { runScript } from "../../tools/fake-github";
import { PROJECT_ROOT } from "../../tools/workspace";
import { temporaryFolder, writeFiles } from "../unit/host/temporary-folder";

/** The program of this checkout, for a shell. */
export const CONGRESS = `node "${PROJECT_ROOT}/src/cli/congress.js"`;

export const LIMA = '"Lima Data Days 2030" --time-zone America/Lima --days 2030-05-10';

export const sh = async (script: string, cwd: string, env = {}) =>
  (await runScript(script, cwd, { npm_config_prefer_offline: "true", ...env })).output;

export const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");

export async function pack(dir = PROJECT_ROOT) {
  const destination = temporaryFolder();
  await sh(`npm pack --pack-destination "${destination}"`, dir);
  return path.join(destination, fs.readdirSync(destination)[0]);
}

/** A version of the package that installs and builds at once. Its program fails at the command that FAILS_AT names. */
export function writeFakeRelease(version: string, files = {}, dir = temporaryFolder()) {
  const program = "src/cli/congress.js";
  writeFiles(dir, {
    "package.json": JSON.stringify({
      name: "icai-website",
      version,
      bin: { congress: program },
      overrides: { pinned: version },
    }),
    [program]: "#!/usr/bin/env node\nprocess.exitCode = Number(process.argv[2] === process.env.FAILS_AT);",
    ".github/workflows/publish.yml": `name: Publish with ${version}\n`,
    "CHANGELOG.md": `# Changelog\n\n## ${version}\n\nNews of ${version}.\n\n## 2.0.0\n\nOld news.\n`,
    ...files,
  });
  return dir;
}
