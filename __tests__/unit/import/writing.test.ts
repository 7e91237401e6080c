import fs from "node:fs";
import { afterEach, expect, jest, test } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
import { csv, EVENT, Scratch } from "./scratch";

const TALKS = csv("Start,Topic,Speaker,Duration", "30 Aug 10:00,Talk,Ada,30");

afterEach(() => void jest.restoreAllMocks());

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
    "  }",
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
  const { content } = await checkContent(scratch.dir);
  expect(content?.editions[0]?.speakers).toMatchObject([{ name: "Ben", title: "Dean" }, { name: "Ada" }]);
});

test("a dry run reports and writes nothing", async () => {
  const scratch = new Scratch();
  const before = scratch.snapshot();
  expect(await scratch.run("schedule", TALKS, { dryRun: true })).toMatch(/added +Talk[^]*dry run/);
  expect(scratch.snapshot()).toEqual(before);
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
  const sheet = csv("Start,Topic,Duration,Slides", "30 Aug 10:00,Talk,30,/2030/files/lost.pdf");
  expect(await new Scratch().refusal("schedule", sheet)).toMatch(/Row 2: .*lost\.pdf/);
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

test.each(["writeFileSync", "renameSync"] as const)(
  "when %s fails on the second file, the first is as it was",
  async (step) => {
    const scratch = new Scratch({ speakers: [{ id: "b", name: "Ben" }] });
    const real = fs[step] as (...values: unknown[]) => void;
    jest.spyOn(fs, step).mockImplementation((...values: unknown[]) => {
      if (String(values[0]).includes("schedule.json")) throw Object.assign(new Error(), { code: "ENOSPC" });
      real(...values);
    });
    expect(await scratch.refusal("schedule", TALKS)).toMatch(/schedule\.json cannot be written/);
  },
);

test("what an interruption leaves behind is ignored by check and cleared by the next import", async () => {
  const scratch = new Scratch();
  const leftover = scratch.pathOf("schedule").replace("schedule.json", ".schedule.json.importing");
  fs.writeFileSync(leftover, "[{");
  expect((await checkContent(scratch.dir)).problems).toEqual([]);
  await scratch.import("schedule", TALKS);
  expect(fs.existsSync(leftover)).toBe(false);
});
