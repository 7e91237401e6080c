import { describe, expect, test } from "@jest/globals";
import { EVENT, fixture, type Options, Scratch, sessionLines } from "./scratch";

// Small files with the quirks of those that real congresses publish.

const edition = (): Scratch => new Scratch({ event: { ...EVENT, days: ["2025-08-30", "2025-08-31"] } });

const LETTERS = [
  { field: "start", header: "A" },
  { field: "topic", header: "B" },
];

describe("a programme", () => {
  test.each<[string, Options, string[]]>([
    ["zone-column", {}, ["30 04:00 | 60 | Morning in Auckland", "30 14:00 | 60 | Morning in Paris"]],
    ["zone-in-header", {}, ["30 20:00 | 30 | Typed with a real minus sign"]],
    ["zone-with-dot", {}, ["30 09:30 | 30 | Typed with a dot"]],
    [
      "day-heading-rows",
      {},
      ["30 10:00 | 45 | Opening | ada-example", "31 10:00 | 60 | Workshop | ben-sample"],
    ],
    ["joined-headers", {}, ["30 12:00 | 60 | Displays | ada-example"]],
    ["sessionize-sessions", {}, ["30 10:00 | 45 | Seeing with sound | ada-example+ben-sample | Hall A"]],
    [
      "start-times-only",
      { set: { minutes: "30" } },
      ["30 10:00 | 20 | Opening", "30 10:20 | 40 | Invited talk", "30 11:00 | 30 | Closing"],
    ],
    [
      "no-header",
      { columns: LETTERS, set: { date: "2025-08-30", minutes: "15" } },
      [
        "30 09:00 | 15 | Opening remarks",
        "30 09:15 | 45 | Invited talk",
        "30 10:00 | 60 | Start of the poster session",
        "30 11:00 | 15 | Closing",
      ],
    ],
  ])("%s.csv gives its sessions", async (name, options, sessions) => {
    const scratch = edition();
    await scratch.import("schedule", fixture(`${name}.csv`), options);
    expect(sessionLines(scratch)).toEqual(sessions);
  });

  test("whose last session has no length is refused, naming the row and the flag", async () => {
    expect(await edition().refusal("schedule", fixture("start-times-only.csv"))).toMatch(
      /^Row 4: How long is a session.*--set minutes=30$/,
    );
  });

  test("lists a row that is not placed yet, and takes neither it nor its speaker", async () => {
    const scratch = edition();
    expect(await scratch.import("schedule", fixture("untimed-rows.csv"))).toContain(
      'Row 3: "Accepted but not placed yet" is left out for having no time.',
    );
    expect([sessionLines(scratch), scratch.field("speakers", "id")]).toEqual([
      ["30 10:00 | 30 | Placed already | ada-example"],
      ["ada-example"],
    ]);
  });

  test("has its entities decoded before its names are split", async () => {
    const scratch = edition();
    await scratch.import("schedule", fixture("entities.csv"));
    expect(scratch.json("schedule")).toMatchObject([
      { topic: "What's new in R&D", abstract: "**Keynote**\n\nWhy x < y matters." },
    ]);
    expect(scratch.field("speakers", "name")).toEqual(["Ada O'Example"]);
  });

  test("has breaks, whatever category they are given", async () => {
    const scratch = edition();
    await scratch.import("schedule", fixture("category-hides-breaks.csv"));
    expect(scratch.field("schedule", "kind")).toEqual([undefined, "break", "break"]);
    expect(scratch.field("schedule", "track")).toEqual(["Vision", undefined, undefined]);
  });

  test("shows its first sessions with their zone in the report", async () => {
    expect(await edition().import("schedule", fixture("zone-column.csv"))).toContain(
      "2025-08-30 04:00–05:00 Asia/Dhaka (UTC+6) · Morning in Auckland",
    );
  });
});

describe("a list of people", () => {
  test("from EasyChair has names, not numbers, and no address", async () => {
    const scratch = edition();
    await scratch.import("committee", fixture("easychair-committee.csv"));
    expect(scratch.json("committee")).toEqual([
      {
        name: "Ada Example",
        role: "chair",
        affiliation: "Sample University",
        links: [{ label: "Website", url: "https://example.org/ada" }],
      },
      { name: "Ben Sample", role: "PC member", affiliation: "Example Institute" },
    ]);
  });

  test("keeps namesakes with different affiliations apart", async () => {
    const scratch = edition();
    await scratch.import("committee", fixture("committee-namesakes.csv"));
    expect(scratch.field("committee", "affiliation")).toEqual([
      "North Sample University",
      "South Trial Institute",
    ]);
  });

  test("without roles needs --set", async () => {
    const scratch = edition();
    expect(await scratch.refusal("committee", fixture("committee-no-role.csv"))).toContain(
      '--set role="PC member"',
    );
    await scratch.import("committee", fixture("committee-no-role.csv"), { set: { role: "PC member" } });
    expect(scratch.json("committee")).toMatchObject([
      { name: "Ada Example", role: "PC member" },
      { name: "Ben Sample", role: "PC member" },
    ]);
  });

  test("does not take a talk's title for a post", async () => {
    const scratch = edition();
    expect(await scratch.import("speakers", fixture("talk-title-as-post.csv"))).toMatch(
      /"Ten things.*--column title=C/,
    );
    expect(scratch.json("speakers")).toEqual([{ id: "aexample", name: "Ada Example" }]);
  });

  test.each([
    ["turkish-1254", "windows-1254", "Işık Örnek"],
    ["polish-1250", "windows-1250", "Łukasz Example"],
  ])("%s.csv has its encoding named, and comes right with --encoding", async (name, encoding, person) => {
    expect(await edition().import("ambassadors", fixture(`${name}.csv`))).toMatch(
      /read as Windows-1252.*--encoding/,
    );
    const scratch = edition();
    await scratch.import("ambassadors", fixture(`${name}.csv`), { encoding });
    expect(scratch.field("ambassadors", "name")).toEqual([person]);
  });
});

test("of EasyChair's submissions only the accepted come in, and no word of the others is shown", async () => {
  const scratch = edition();
  const report = await scratch.import("papers", fixture("easychair-submissions.csv"));
  expect(scratch.json("papers")).toEqual([
    {
      id: "3",
      title: "Counting boats from orbit",
      authors: ["Ada Example", "Ben Sample", "Cy Trial"],
      abstract: "We count boats.",
    },
    { id: "6", title: "Rain in small models", authors: ["Fay Placeholder"], abstract: "It rains." },
  ]);
  expect(report).not.toMatch(/secret|took back|under review|Mock|Dummy|Specimen/);
});

describe("an export", () => {
  test("whose talk gains a slot keeps its id, and has a readable abstract", async () => {
    const scratch = edition();
    await scratch.import("pretalx", fixture("pretalx-first.json"));
    await scratch.import("pretalx", fixture("pretalx-second.json"));
    expect(scratch.json("schedule")).toMatchObject([
      {
        id: "seeing-with-sound",
        start: "2025-08-30 10:00",
        track: "Vision",
        abstract: "**Aims**\n\nTo hear shapes.\n\n**Part · Minutes**\nTalk · 20",
      },
      { id: "seeing-with-sound-2", start: "2025-08-30 15:00" },
    ]);
    await scratch.import("pretalx", fixture("pretalx-first.json"), { replace: true });
    expect(scratch.field("schedule", "id")).toEqual(["seeing-with-sound"]);
  });

  test("of Sessionize gives a talk, its speaker and a break", async () => {
    const scratch = edition();
    await scratch.import("sessionize", fixture("sessionize.json"));
    expect(sessionLines(scratch)).toEqual([
      "30 10:00 | 45 | Seeing with sound | ada-example | Hall A",
      "30 12:00 | 60 | Lunch | Hall A",
    ]);
    expect(scratch.field("schedule", "kind")).toEqual([undefined, "break"]);
    expect(scratch.json("speakers")).toMatchObject([
      { name: "Ada Example", title: "Lecturer", bio: "Listens.", featured: true },
    ]);
    expect(scratch.json("event")).toMatchObject({ days: ["2025-08-30", "2025-08-31"] });
  });
});

describe("a workbook that LibreOffice saved", () => {
  test("gives a programme from a sheet for each day, with merged cells, hyperlinks and a grid", async () => {
    const scratch = new Scratch();
    await scratch.import("schedule", fixture("libreoffice.xlsx"));
    expect(sessionLines(scratch)).toEqual([
      "30 09:00 | 90 | Opening panel | ada-example+ben-sample",
      "30 10:30 | 30 | Coffee break",
      "30 11:00 | 60 | Seeing with sound | cy-trial",
      "31 09:00 | 60 | Keynote | ada-example",
      "31 10:00 | 60 | Long workshop | ben-sample | Hall A",
      "31 10:00 | 30 | Rain | Hall B",
      "31 10:30 | 30 | Boats | Hall B",
    ]);
    expect(scratch.field("schedule", "slidesUrl").filter(Boolean)).toEqual([
      "https://example.org/opening.pdf",
      "https://example.org/sound",
    ]);
  });

  test("gives fees with their currency, and dates", async () => {
    const scratch = new Scratch();
    await scratch.import("fees", fixture("libreoffice.xlsx"));
    await scratch.import("dates", fixture("libreoffice.xlsx"));
    expect(scratch.json("fees")).toEqual([
      { category: "Student", price: "€10", period: "Early", until: "2030-06-15" },
      { category: "Student", price: "€20", period: "Late" },
    ]);
    expect(scratch.json("dates")).toEqual([
      { id: "papers-are-due", label: "Papers are due", date: "2030-06-15" },
    ]);
  });
});
