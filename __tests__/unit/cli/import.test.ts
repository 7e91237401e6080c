import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { csv, Scratch } from "../import/scratch";

/** Runs the command as npm would for an editor who stands in the folder of the sheet. */
function run(
  scratch: Scratch,
  words: string[],
  settings: Record<string, string> = {},
): SpawnSyncReturns<string> {
  fs.writeFileSync(path.join(scratch.home, "my form.csv"), csv("Name,University,Student ID", "Ada,Uni,55"));
  return spawnSync(process.execPath, ["--import", "tsx", "src/cli/import.ts", "ambassadors", ...words], {
    encoding: "utf8",
    env: { ...process.env, CONTENT_DIR: scratch.dir, INIT_CWD: scratch.home, ...settings },
  });
}

test("a file is found from where the editor stands, and goes into the edition that --year names", () => {
  const scratch = new Scratch();
  fs.cpSync(path.join(scratch.dir, "2030"), path.join(scratch.dir, "2029"), { recursive: true });
  expect(run(scratch, ["my form.csv", "--year", "2029", "--column", "id=Student ID"]).status).toBe(0);
  expect(fs.readFileSync(path.join(scratch.dir, "2029", "ambassadors.json"), "utf8")).toContain('"id": "55"');
  expect(fs.existsSync(scratch.pathOf("ambassadors"))).toBe(false);
});

test.each<[string[], Record<string, string>, number, string]>([
  [["my form.csv", "--dry-run"], {}, 0, "dry run"],
  [["my form.csv"], { npm_config_dry_run: "true" }, 0, "dry run"],
  [["my form.csv"], { npm_config_replace_registry_host: "--dry-run" }, 1, "npm kept --replace"],
  [["my form.csv"], { npm_config_year: "2029" }, 1, "npm kept --year"],
  [["my form.csv", "--dryrun"], {}, 1, "Did you mean --dry-run"],
  [["my form.csv", "--year", "25"], {}, 1, "four digits"],
  [["lost.csv"], {}, 1, "There is no file"],
])("%j with %j writes nothing and says why", (words, settings, status, message) => {
  const scratch = new Scratch();
  const result = run(scratch, words, settings);
  expect(result.stdout + result.stderr).toContain(message);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect([result.status, fs.existsSync(scratch.pathOf("ambassadors"))]).toEqual([status, false]);
});
