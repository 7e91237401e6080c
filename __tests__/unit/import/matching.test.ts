import { describe, expect, test } from "@jest/globals";
import { csv, Scratch, sessionLines } from "./scratch";

const sheet = (...rows: string[]): string => csv("Start,Topic,Speaker,Duration", ...rows);

async function after(kind: string, ...sources: string[]): Promise<[Scratch, string]> {
  const scratch = new Scratch();
  let report = "";
  for (const source of sources) report = await scratch.import(kind, source);
  return [scratch, report];
}

describe("a second schedule", () => {
  test("gives a slot that was held its real title and speaker", async () => {
    const [scratch] = await after(
      "schedule",
      sheet("30 Aug 10:00,Keynote Two,TBA,30"),
      sheet("30 Aug 10:00,Trust,Ada Example,30"),
    );
    expect(scratch.json("schedule")).toMatchObject([
      { id: "keynote-two", topic: "Trust", speakers: ["ada-example"] },
    ]);
  });

  test("does not put a talk in the place of another that merely starts with it", async () => {
    const [scratch] = await after(
      "schedule",
      sheet("30 Aug 10:00,Posters,,30"),
      sheet("30 Aug 10:00,Trust,Ada Example,30"),
    );
    expect(scratch.field("schedule", "topic")).toEqual(["Posters", "Trust"]);
  });

  test("takes a speaker off with TBA, and names one who is left with no talk", async () => {
    const [scratch, report] = await after(
      "schedule",
      sheet("30 Aug 10:00,Trust,Ada Example,30"),
      sheet("30 Aug 10:00,Trust,TBA,30"),
    );
    expect(sessionLines(scratch)).toEqual(["30 10:00 | 30 | Trust"]);
    expect(report).toContain('"Ada Example" is left with no talk');
  });

  const TWO = sheet("30 Aug 10:00,Trust,Ada Example,30", "30 Aug 11:00,Rain,Ben Sample,30");

  test.each([
    csv("Title,Recording", "TRUST,https://example.org/v", "Snow,https://example.org/w"),
    csv("id,Video URL", "trust,https://example.org/v", "snow,https://example.org/w"),
  ])("of only %j adds to the sessions that it names", async (recordings) => {
    const [scratch, report] = await after("schedule", TWO, recordings);
    expect(scratch.json("schedule")).toMatchObject([
      {
        id: "trust",
        start: "2030-08-30 10:00",
        speakers: ["ada-example"],
        recordingUrl: "https://example.org/v",
      },
      { id: "rain" },
    ]);
    expect(report).toMatch(/Row 3: "snow" is left out/i);
    expect(await scratch.refusal("schedule", recordings, { replace: true })).toContain("No column gives");
  });
});

describe("people are merged only when they are the same", () => {
  test("a part in brackets, a title and an abbreviated affiliation make no other person", async () => {
    const scratch = new Scratch({
      speakers: [{ id: "a", name: "Ada Example", affiliation: "Sample University" }],
    });
    const names = [
      "Ada Example (moderator)",
      "Dr. Ada Example",
      "Ada Example (SU)",
      "Ada Example (Peru)",
      "Moderator: Ada Example",
      '"Ada Example, Sample University"',
    ];
    await scratch.import(
      "schedule",
      sheet(...names.map((name, at) => `30 Aug 1${at}:00,Talk ${at},${name},30`)),
    );
    expect(scratch.json("speakers")).toEqual([
      { id: "a", name: "Ada Example", affiliation: "Sample University" },
    ]);
    expect(scratch.field("schedule", "speakers")).toEqual(names.map(() => ["a"]));
  });

  test("namesakes in a schedule are told apart by their affiliations", async () => {
    const [scratch] = await after(
      "schedule",
      sheet(
        "30 Aug 10:00,A,Wei Example (North University),30",
        "30 Aug 11:00,B,Wei Example (Acme),30",
        "30 Aug 12:00,C,Wei Example (NU),30",
      ),
    );
    expect(scratch.field("schedule", "speakers")).toEqual([
      ["wei-example"],
      ["wei-example-2"],
      ["wei-example"],
    ]);
  });

  test.each(["speakers", "committee"])(
    "a namesake in a later sheet of %s is added, with a note",
    async (kind) => {
      const [scratch, report] = await after(
        kind,
        ...["North", "South"].map((place) => csv("Name,Position,Affiliation", `Wei Example,Dean,${place}`)),
      );
      expect(scratch.field(kind, "affiliation")).toEqual(["North", "South"]);
      expect(report).toContain("added beside a namesake");
    },
  );

  test.each(["speakers", "committee"])(
    "a corrected affiliation in the same sheet of %s is a change",
    async (kind) => {
      const versions = ["Nroth", "North"].map((place) =>
        csv("Name,Position,Affiliation", "Ada Example,Dean,East", `Wei Example,Dean,${place}`),
      );
      expect((await after(kind, ...versions))[0].field(kind, "affiliation")).toEqual(["East", "North"]);
    },
  );

  test("one person may sit in two groups that come in two sheets", async () => {
    const scratch = new Scratch();
    for (const group of ["Advisers", "Reviewers"])
      await scratch.import("committee", csv("Name", "Ada Example"), { set: { group } });
    expect(scratch.field("committee", "group")).toEqual(["Advisers", "Reviewers"]);
  });
});

test("--replace keeps a session that a paper names, and a stand-in paper lets go of one", async () => {
  const old = ["a", "b"].map((id) => ({
    id,
    topic: id,
    start: "2030-08-31 10:00",
    minutes: 30,
    speakers: [id],
  }));
  const scratch = new Scratch({
    speakers: [
      { id: "a", name: "A" },
      { id: "b", name: "B", sample: true },
    ],
    schedule: old,
    papers: [
      { id: "1", title: "Real", authors: ["A"], session: "a" },
      { id: "2", title: "Made up", authors: ["B"], session: "b", sample: true },
    ],
  });
  await scratch.import("schedule", sheet("30 Aug 10:00,New,Cy Trial,30"), { replace: true });
  expect([
    scratch.field("schedule", "id"),
    scratch.field("speakers", "id"),
    scratch.field("papers", "session"),
  ]).toEqual([
    ["a", "new"],
    ["a", "cy-trial"],
    ["a", undefined],
  ]);
});

test("an import that was planned before another was saved keeps the other's entries", async () => {
  const scratch = new Scratch();
  const [first, second] = await Promise.all(
    ["Ada", "Ben"].map((name) => scratch.plan("speakers", csv("Name", name))),
  );
  await scratch.save(first);
  await scratch.save(second);
  expect(scratch.field("speakers", "name")).toEqual(["Ada", "Ben"]);
});

test("a stand-in whom a row names by id is still marked as one", async () => {
  const speakers = [{ id: "guest", name: "Sample Guest", bio: "Made up", sample: true }];
  const scratch = new Scratch({ speakers });
  await scratch.import("schedule", sheet("30 Aug 10:00,Trust,guest,30"));
  expect([scratch.json("speakers"), scratch.field("schedule", "speakers")]).toEqual([speakers, [["guest"]]]);
});
