import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { contentFolder, EVENT } from "../content/content-folder";

function run(dir: string, command: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, ["--import", "tsx", `src/cli/${command}.ts`, ...args], {
    encoding: "utf8",
    env: { ...process.env, CONTENT_DIR: dir, GITHUB_WORKSPACE: path.dirname(dir) },
  });
}

describe("check", () => {
  test.each([
    ["nothing", {}, 0],
    ["a warning", { colour: "red" }, 1],
    ["a stand-in", { sample: true }, 1],
  ])("passes with %s to report, and under --strict only with nothing", (_, fields, strictStatus) => {
    const dir = contentFolder({ "2030/event.json": { ...EVENT, ...fields } });
    expect([run(dir, "check").status, run(dir, "check", "--strict").status]).toEqual([0, strictStatus]);
  });

  test("--json prints nothing but JSON, and fails on an error", () => {
    const { status, stdout } = run(contentFolder({ "2030/event.json": "{}" }), "check", "--json");
    const message = '"name" is missing. Add "name" to this entry.';
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      problems: [{ severity: "error", file: "2030/event.json", line: 1, column: 1, field: "name", message }],
      standIns: [],
    });
  });

  test("--github prints annotations and the report", () => {
    const { stdout } = run(contentFolder({ "2030/event.json": "{}" }), "check", "--github");
    expect(stdout).toMatch(/^::error file=data-\w+\/2030\/event.json,line=1,col=1::"name" is missing/);
    expect(stdout).toContain("1 error, 0 warnings.");
  });
});

test("new-edition prints its checklist once, and then refuses in one line", () => {
  const dir = contentFolder();
  const { status, stdout } = run(dir, "new-edition", "2031");
  expect(status).toBe(0);
  expect(stdout).toMatch(/set "currentEdition" to 2031[^]*remove any "announcement" from .*2030\/event.json/);
  expect(run(dir, "new-edition", "2031")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*2031 exists already.*\n$/),
  });
});

test("a flag that npm kept for itself stops the command", () => {
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "src/cli/check.ts"], {
    env: { ...process.env, CONTENT_DIR: contentFolder(), npm_config_strict: "true" },
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr:
      "npm kept --strict for itself. Put -- before it, like this: npm run check -- --strict\nIn PowerShell, write npm.cmd in place of npm.\n",
  });
});
