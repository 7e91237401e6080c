import { explainDelay } from "../../../src/editor/storage/publication";

const run = (conclusion: string | null) => ({
  status: conclusion ? "completed" : "in_progress",
  conclusion,
  html_url: `run ${conclusion}`,
});

test.each([
  ["no run yet", [], 1, { state: "waiting" }],
  ["no run at all", [], 3, { state: "unstarted", log: "actions" }],
  ["only a skipped run", [run("skipped")], 3, { state: "unstarted", log: "actions" }],
  ["a slow run", [run(null)], 60, { state: "waiting" }],
  ["a cancelled run", [run("cancelled")], 0, { state: "cancelled", log: "run cancelled" }],
  ["a cancelled run that runs again", [run(null), run("cancelled")], 5, { state: "waiting" }],
  ["a failed run", [run("skipped"), run("failure")], 0, { state: "failed", log: "run failure" }],
  ["a failed run, then a good one", [run("success"), run("failure")], 5, { state: "waiting" }],
  ["a good run that never shows", [run("success")], 30, { state: "unknown", log: "run success" }],
  ["runs that the token may not see", undefined, 30, { state: "unknown", log: "actions" }],
])("a commit with %s", (_, runs, minutes, expected) => {
  expect(explainDelay(runs, minutes * 60_000, "actions")).toEqual(expected);
});
