import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";

/** Runs the workflow's step with a stand-in for GitHub's command line. */
function findAddress(gh: string) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "workflow-"));
  const output = path.join(dir, "output");
  fs.writeFileSync(output, "");
  const env = { ...process.env, GITHUB_OUTPUT: output, GITHUB_REPOSITORY: "owner/name" };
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
