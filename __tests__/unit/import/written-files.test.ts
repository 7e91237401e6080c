import { expect, test } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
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
    '  { "id": "3", "name": "Cy", "university": "Uni" },',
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

test("of two imports at once, the later is refused if together they would break the site", async () => {
  for (const isReversed of [false, true]) {
    const scratch = new Scratch({
      schedule: [{ id: "old", topic: "Old", start: "2030-08-31 10:00", minutes: 30 }],
    });
    const plans = [
      await scratch.plan("schedule", TALKS, { replace: true }),
      await scratch.plan("papers", csv("Title,Authors,Session", "Owls,Ada Example,old")),
    ];
    const [first, second] = isReversed ? plans.toReversed() : plans;
    await scratch.save(first);
    await expect(scratch.save(second)).rejects.toThrow("could not be built");
  }
});

test("a link to a file in static/ is kept", async () => {
  const scratch = new Scratch({}, { staticFiles: new Map([["slides/a.pdf", 1]]) });
  await scratch.import("schedule", csv("Start,Topic,Duration,Slides", "30 Aug 10:00,Talk,30,/slides/a.pdf"));
  expect(scratch.field("schedule", "slidesUrl")).toEqual(["/slides/a.pdf"]);
});

test("so is one in a column of links, but neither a lone slash nor a part of a profile's address", async () => {
  const scratch = new Scratch({}, { staticFiles: new Map([["cv.pdf", 1]]) });
  const rows = ["Ada Example,/cv.pdf,", "Ben Sample,,/in/ben", "Cy Demo,https://example.org / none,"];
  await scratch.import("speakers", csv("Name,Website,LinkedIn", ...rows));
  expect(scratch.field("speakers", "links")).toEqual([
    [{ label: "Website", url: "/cv.pdf" }],
    undefined,
    [{ label: "Website", url: "https://example.org" }],
  ]);
});

test("a folder of an older format that used a newer name for something else takes an import, and keeps it", async () => {
  const scratch = new Scratch({ event: { ...EVENT, theme: "AI for everyone" } });
  await scratch.run("schedule", TALKS);
  expect(scratch.json("event")).toMatchObject({ theme: "AI for everyone" });
  expect(scratch.field("schedule", "id")).toEqual(["talk"]);
});
