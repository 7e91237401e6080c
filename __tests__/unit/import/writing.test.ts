import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
import { withChanges } from "../../../src/content/memory-folder";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { csv, EVENT, Scratch } from "./scratch";

const TALKS = csv("Start,Topic,Speaker,Duration", "30 Aug 10:00,Talk,Ada,30");

test("comments, unknown keys, layout and line ends stay, and a comment that goes is named", async () => {
  const before = `// Checked in May
[
  // First, by far
  { "id": 1, "name": "Ada", /* sic */ "university": "Old", "shirt": "M" }, // paid
  { "id": 2, /* left us */ "name": "Ben", "university": "Uni" },
  // More to come
]
`;
  const scratch = new Scratch({ ambassadors: before.replaceAll("\n", "\r\n") });
  const report = await scratch.import("ambassadors", csv("ID,Name,University", "1,Ada,New", ",Cy,Uni"), {
    replace: true,
  });
  expect(report).toContain("/* left us */");
  expect(scratch.text("ambassadors").split("\r\n")).toEqual([
    "// Checked in May",
    "[",
    "  // First, by far",
    '  { "id": 1, "name": "Ada", /* sic */ "university": "New", "shirt": "M" }, // paid',
    "  // More to come",
    "  {",
    '    "id": "3",',
    '    "name": "Cy",',
    '    "university": "Uni"',
    "  },",
    "]",
    "",
  ]);
});

test.each([
  "",
  "[]",
  "null",
  "// none yet",
  "\uFEFF[\n]\n",
  '[{"id":"b","name":"Ben","title":null,} // last\n]',
  '[{"id":"b","name":"Ben" // own\n}]',
])("the list %j takes new entries and fields", async (speakers) => {
  const scratch = new Scratch({ speakers });
  await scratch.import("speakers", csv("Name,Title", "Ben,Dean", "Ada,"));
  const { content } = await checkContent(scratch.folder);
  expect(content?.editions[0]?.speakers).toMatchObject([{ name: "Ben", title: "Dean" }, { name: "Ada" }]);
});

test.each(['[{ "id": "a" "name": "Ada" }]', '[{ "id": "a" }]'])(
  "the broken list %s stops the import",
  async (speakers) => {
    expect(await new Scratch({ speakers }).refusal("schedule", TALKS)).toMatch(/speakers\.json:1:\d+/);
  },
);

test("an error elsewhere does not", async () => {
  const scratch = new Scratch({ committee: "[{", speakers: [{ id: "b", name: "Ben", photo: "lost.jpg" }] });
  expect(await scratch.run("schedule", TALKS)).toContain("errors that this import did not make");
  expect(scratch.field("schedule", "id")).toEqual(["talk"]);
});

test("what would fail check is not written, and is traced to its row", async () => {
  const sheet = csv("Event,Date,Until", "Reviews,2030-06-02,2030-06-01");
  expect(await new Scratch().refusal("dates", sheet)).toMatch(/Row 2: "until" is not after "date"/);
});

test("a talk that another file links to is not removed", async () => {
  const scratch = new Scratch({
    event: { ...EVENT, announcement: "[See](/2030/talks/old/)" },
    schedule: [{ id: "old", topic: "Old", start: "2030-08-31 10:00", minutes: 30 }],
  });
  expect(await scratch.refusal("schedule", TALKS, { replace: true })).toContain(
    "2030/event.json would fail the check",
  );
});

test("of two imports at once, the later is refused if the other changed a file that it read", async () => {
  const scratch = new Scratch({
    schedule: [{ id: "old", topic: "Old", start: "2030-08-31 10:00", minutes: 30 }],
  });
  const plans = [
    await scratch.plan("schedule", TALKS, { replace: true }),
    await scratch.plan("papers", csv("Title,Authors,Session", "Owls,Ada Example,old")),
  ];
  for (const [first, second] of [plans, plans.toReversed()]) {
    const folder = withChanges(scratch.folder, first?.steps ?? []);
    await expect(folder.write(second?.steps ?? [])).rejects.toThrow("changed by something else");
  }
});

test("the next write removes the drafts that a killed import left", async () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "drafts-"));
  fs.mkdirSync(path.join(dir, "2030"));
  for (const name of [".speakers.json.0.writing", ".mine", "event.json"])
    fs.writeFileSync(path.join(dir, "2030", name), "");
  await diskFolder(dir).write([{ file: "2030/fees.json", data: "[]" }]);
  expect(fs.readdirSync(path.join(dir, "2030"))).toEqual([".mine", "event.json", "fees.json"]);
  fs.rmSync(dir, { recursive: true });
});
