import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { diskRepository } from "../../../src/node/disk/disk-repository";
import { filesUnder } from "../../../src/node/disk/files-under";
import { contentFolder, EVENT } from "../content/content-folder";
import { temporaryFolder } from "../host/temporary-folder";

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

test("new-edition prints its checklist once, and then refuses", () => {
  const dir = contentFolder();
  const { status, stdout } = run(dir, "new-edition", "2031");
  expect(status).toBe(0);
  expect(stdout).toMatch(/set "currentEdition" to 2031[^]*remove any "announcement" from .*2030\/event.json/);
  expect(run(dir, "new-edition", "2031")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/2031 exists already[^]*Nothing was created/),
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

const readAll = (dir: string) => filesUnder(dir).map((file) => [file, fs.readFileSync(dir + file, "utf8")]);

describe("a folder that holds files and is no content folder", () => {
  test.each([
    { "logo.svg": "Mine", "thesis.txt": "Years of work" },
    { "site.json": '{ "title": "Another program" }', "notes/a.txt": "Mine" },
    { "2019/holiday.txt": "Mine" },
    { "project/.env": "Mine" },
  ])("such as %j is written to by nothing", async (files) => {
    const dir = temporaryFolder(files);
    const before = readAll(dir);
    const args = ["Trial 2030", "--time-zone", "Europe/Lisbon", "--days", "2030-05-10", "--replace"];
    expect(run(dir, "new-congress", ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not a content folder"),
    });
    // Import, new-edition and the editor all write through this.
    await expect(saveFile(dir, "logo.svg")).rejects.toThrow("not a content folder");
    expect(readAll(dir)).toEqual(before);
  });

  test("is not one that holds only hidden files", async () => {
    const dir = temporaryFolder({ ".gitkeep": "" });
    await saveFile(dir, "site.json");
    expect(filesUnder(dir)).toContain("/site.json");
  });
});

describe("export", () => {
  const content = () =>
    contentFolder({ "2030/speakers.json": [{ id: "ada", name: "Ada", bio: "Long. ".repeat(900) }] });

  test("overwrites a file only with --replace", () => {
    const [dir, file] = [content(), path.join(temporaryFolder({ "a.csv": "My edits" }), "a.csv")];
    expect(run(dir, "export", "speakers", file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--replace"),
    });
    expect(fs.readFileSync(file, "utf8")).toBe("My edits");
    expect(run(dir, "export", "speakers", file, "--replace").status).toBe(0);
    expect(fs.readFileSync(file, "utf8")).toContain("Ada");
  });

  test.each(["a.csv", "new.csv"])("leaves no half of %s when the room runs out", (name) => {
    const out = temporaryFolder({ "a.csv": "My edits" });
    const command = [
      process.execPath,
      "--import",
      "tsx",
      "src/cli/export.ts",
      "speakers",
      path.join(out, name),
      "--replace",
    ];
    const { stderr } = spawnSync("bash", ["-c", 'ulimit -f 1; exec "$@"', "bash", ...command], {
      encoding: "utf8",
      env: { ...process.env, CONTENT_DIR: content(), TSX_DISABLE_CACHE: "1" },
    });
    expect(stderr).toContain("cannot be written (EFBIG)");
    expect(readAll(out)).toEqual([["/a.csv", "My edits"]]);
  });
});

async function saveFile(dir: string, file: string) {
  const repository = diskRepository(dir);
  await repository.commit(await repository.latest(), new Map([[file, Buffer.from("{}")]]), "Added");
}
