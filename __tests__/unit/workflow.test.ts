import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { temporaryFolder } from "./host/temporary-folder";

/** Runs the workflow's step with a stand-in for GitHub's command line. */
function findAddress(gh: string, branch = "main", editor?: object) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "workflow-"));
  const output = path.join(dir, "output");
  fs.writeFileSync(output, "");
  fs.writeFileSync(
    path.join(dir, "site.json"),
    JSON.stringify({ currentEdition: 2030, navigation: [], editor }),
  );
  const env = {
    ...process.env,
    CONTENT_DIR: dir,
    GITHUB_REF_NAME: branch,
    GITHUB_OUTPUT: output,
    GITHUB_REPOSITORY: "owner/name",
  };
  const { status, stdout } = spawnSync("bash", ["-c", `gh() { ${gh}; }; source .github/pages-address.sh`], {
    env,
    encoding: "utf8",
  });
  const outputs = fs.readFileSync(output, "utf8");
  fs.rmSync(dir, { recursive: true });
  return { status, outputs, hasNotice: stdout.startsWith("::notice") };
}

test.each([
  [
    "is on",
    "echo https://example.org/site/",
    { status: 0, outputs: "address=https://example.org/site/\n", hasNotice: false },
  ],
  ["is off", "echo 'gh: Not Found (HTTP 404)' >&2; return 1", { status: 0, outputs: "", hasNotice: true }],
  ["publishes a branch", "true", { status: 0, outputs: "", hasNotice: true }],
  ["cannot be asked", "echo 'gh: HTTP 502' >&2; return 1", { status: 1, outputs: "", hasNotice: false }],
])("the workflow's first step where Pages %s", (_, gh, expected) => {
  expect(findAddress(gh)).toEqual(expected);
});

test("the workflow publishes only with an address, and takes dotfiles along", () => {
  const { jobs } = parse(fs.readFileSync(".github/workflows/publish.yml", "utf8"));
  expect(jobs.publish.if).toBe("needs.build.outputs.address");
  expect(jobs.build.steps.at(-1)).toMatchObject({
    if: "steps.pages.outputs.address",
    with: { "include-hidden-files": true },
  });
});

test.each([
  ["live", { repo: "owner/name", branch: "live" }, true],
  ["main", { repo: "owner/name", branch: "live" }, false],
  ["draft", undefined, false],
])("a push to %s with the editor set to %j is published: %s", (branch, editor, isPublished) => {
  const { status, outputs } = findAddress("echo https://example.org/", branch, editor);
  expect([status, outputs]).toEqual([0, isPublished ? "address=https://example.org/\n" : ""]);
});

test("no workflow that GitHub may turn off for its schedule does anything else, and a push gets LFS files", () => {
  const read = (name: string) => parse(fs.readFileSync(`.github/workflows/${name}`, "utf8"));
  const triggers = fs.readdirSync(".github/workflows").map((name) => Object.keys(read(name).on));
  expect(triggers.filter((on) => on.includes("schedule"))).toEqual([["schedule"]]);
  const { on, jobs } = read("publish.yml");
  expect(Object.keys(on)).toEqual(["push", "pull_request", "workflow_dispatch"]);
  expect(on.push.branches).toBeUndefined();
  expect(jobs.build.steps[0].with.lfs).toBe(true);
  // The action's `git lfs fetch` fails in a partial clone, which `sparse-checkout` makes too.
  expect(Object.keys(jobs.build.steps[0].with)).toEqual(["persist-credentials", "fetch-depth", "lfs"]);
});

test.each([
  ["2020-02-01", "main", 1],
  ["2020-02-01", "live", 1],
  ["2019-12-01", "main", 0],
  ["2999-01-01", "main", 0],
])(
  "twice a day, a post of %s that was saved to %s on 2020-01-01 gets %i new commits",
  (day, branch, commits) => {
    const dir = temporaryFolder({
      "origin/data/site.json": JSON.stringify({
        currentEdition: 2020,
        navigation: [],
        editor: { repo: "a/b", branch },
      }),
      "origin/data/2020/event.json": JSON.stringify({ name: "Trial 2020" }),
      [`post/${day}-news.md`]: "# News",
    });
    const script = `
    set -e; cd origin; git init -qb main; git config receive.denyCurrentBranch ignore
    save() { git add .; GIT_COMMITTER_DATE=2020-01-01T12:00Z git -c user.name=A -c user.email=a@example.org commit -qm Saved; }
    save; git checkout -qB ${branch}; mv ../post data/2020/news; save; git checkout -q main
    gh() { echo "gh $*"; }; export -f gh
    for run in 1 2; do
      git clone -q --depth 1 "file://$PWD" ../$run
      (cd ../$run; ln -s "$PROJECT/src" "$PROJECT/node_modules" .; bash "$PROJECT/.github/publish-due-posts.sh")
    done
    git rev-list --count ${branch}`;
    const { stdout } = spawnSync("bash", ["-c", script], {
      cwd: dir,
      env: { ...process.env, PROJECT: process.cwd(), CONTENT_DIR: "data" },
      encoding: "utf8",
    });
    expect(stdout).toBe(`${`gh workflow run publish.yml --ref ${branch}\n`.repeat(2)}${2 + commits}\n`);
  },
);
