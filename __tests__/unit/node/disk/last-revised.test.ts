import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { lastRevised } from "../../../../src/node/disk/last-revised";

let dir: string;
beforeEach(() => (dir = fs.mkdtempSync(path.join(os.tmpdir(), "revised-"))));
afterEach(() => fs.rmSync(dir, { recursive: true }));

function save(file: string, text: string, when: string) {
  fs.writeFileSync(path.join(dir, file), text);
  fs.utimesSync(path.join(dir, file), new Date(when), new Date(when));
}

function git(when: string, ...args: string[]) {
  const identity = ["user.name=Editor", "user.email=editor@example.org", "commit.gpgsign=false"];
  execFileSync("git", [...identity.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: dir,
    env: { ...process.env, GIT_COMMITTER_DATE: `${when}T00:00:00Z` },
    stdio: "pipe",
  });
}

function commit(file: string, text: string, when: string) {
  save(file, text, when);
  git(when, "add", ".");
  git(when, "commit", "-m", "Edit");
}

const revised = async () =>
  (await lastRevised(dir, ["schedule.json", "absent.json"])).toISOString().slice(0, 10);

test("without Git it is when the files were last saved", async () => {
  save("schedule.json", "[]", "2030-01-02");
  save("other.json", "[]", "2030-05-05");
  expect(await revised()).toBe("2030-01-02");
});

describe("in a repository", () => {
  beforeEach(() => {
    git("2030-01-01", "init", "-b", "main");
    commit("schedule.json", "[]", "2030-01-02");
  });

  test("neither a fresh checkout nor a commit to another file is a change", async () => {
    commit("other.json", "[]", "2030-02-02");
    save("schedule.json", "[]", "2030-03-03");
    expect(await revised()).toBe("2030-01-02");
  });

  test("an edit counts before it is committed", async () => {
    save("schedule.json", "[1]", "2030-03-03");
    expect(await revised()).toBe("2030-03-03");
  });

  test("an edit on a branch counts from its merge", async () => {
    git("2030-01-03", "checkout", "-b", "edit");
    commit("schedule.json", "[1]", "2030-01-03");
    git("2030-01-03", "checkout", "main");
    git("2030-04-04", "merge", "--no-ff", "-m", "Merge", "edit");
    expect(await revised()).toBe("2030-04-04");
  });
});
