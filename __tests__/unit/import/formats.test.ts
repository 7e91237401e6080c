import { describe, expect, test } from "@jest/globals";
import { stripTex } from "../../../src/import/values/markup";
import { csv, imported, Scratch, sessionLines } from "./scratch";

describe("records", () => {
  const GROUPED = ["Ada One | Chairs | North", "Ben Two | Reviewers"];

  test.each([
    [
      "under their groups",
      "- name: Chairs\n  members:\n  - name: Ada One\n    affiliation: North\n- name: Reviewers\n  members:\n  - name: Ben Two",
    ],
    [
      "under keys",
      "# Ours\nChairs:\n- {name: Ada One, affiliation: {name: North}}\nReviewers:\n- {name: Ben Two, affiliation: ~}",
    ],
    [
      "by their ids",
      "ada:\n  name: Ada One\n  team: Chairs\n  org: North\nben:\n  name: Ben Two\n  team: Reviewers",
    ],
    [
      "with a merged alias",
      "---\n- &a {name: Ada One, group: Chairs, org: North}\n- {<<: *a, name: Ben Two, group: Reviewers, org: ''}",
    ],
    [
      "with a quoted text that runs on unindented",
      '- name: "Ada\n  One"\n  group: Chairs\n  org: North\n- name: Ben Two\n  group: Reviewers\n  org:',
    ],
    [
      "as JSON",
      '{"data":[{"first_name":"Ada","last_name":"One","group":"Chairs","org":"North"},{"first_name":"Ben","last_name":"Two","group":"Reviewers"}]}',
    ],
  ])("of people may stand %s", async (_, text) => expect(await imported("committee", text)).toEqual(GROUPED));

  test("of a programme take their day and room from above, and keep times as typed", async () => {
    const scratch = new Scratch();
    const talk =
      "{name: Owls, time_start: 9:00, time_end: 9:30, speakers: [{name: Ada One, company: North}, Ben Two]}";
    await scratch.import(
      "schedule",
      `days:\n- date: 2030-08-31\n  rooms:\n  - name: Loft\n    talks:\n    - ${talk}\n`,
    );
    expect(sessionLines(scratch)).toEqual(["31 09:00 | 30 | Owls | ada-one+ben-two | Loft"]);
  });

  test("give a speaker's links, and no speaker for each link", async () => {
    const scratch = new Scratch();
    await scratch.import(
      "speakers",
      "- name: Ada One\n  social: {github: ada}\n  links:\n  - {name: My blog, url: 'https://example.org/'}",
    );
    expect(scratch.json("speakers")).toMatchObject([
      { links: [{ url: "https://github.com/ada" }, { url: "https://example.org/" }] },
    ]);
  });

  test("may hold a list of their own that is not ours", async () => {
    const scratch = new Scratch();
    const talks = "talks: [{title: One}, {title: Two}], tags: [{name: Birds}], room: {name: Loft}";
    const report = await scratch.import(
      "schedule",
      `- {time: 30 Aug 9:00-9:30, title: <a href="/a">Owls</a>, ${talks}}`,
    );
    expect([sessionLines(scratch), report]).toEqual([
      ["30 09:00 | 30 | Owls | Loft"],
      expect.stringContaining('"One; Two"'),
    ]);
  });

  test("of dates may be one object", async () => {
    const moved =
      "submission: <del>May 29<sup>th</sup>, 2030</del> <b>June 3<sup>rd</sup>, 2030 (23:59:59 AoE)</b> [hard]";
    expect(await imported("dates", moved, "camera_ready: July 23<sup>rd</sup>, 2030")).toEqual([
      "Submission | 2030-06-03 AoE | 2030-05-29 AoE",
      "Camera ready | 2030-07-23",
    ]);
  });

  const bomb = (item: (below: string) => string): string =>
    csv(
      "a0: &a0 {name: x}",
      ...Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} ${item(`*a${at}, `.repeat(9))}`),
    );

  test.each([
    ["aliases that multiply", bomb((below) => `[${below}]`), "too large"],
    [
      "merges that multiply",
      csv(`- &a {${[...Array(900).keys()].map((at) => `k${at}: x`)}}`, ...Array(600).fill("- {<<: *a}")),
      "YAML that cannot be read",
    ],
    ["an alias within itself", "- &a {name: Ada, more: [*a]}", "nested over 20"],
    [
      "a long text many times",
      csv(`- {name: A, bio: &a ${"x".repeat(1e6)}}`, ...Array<string>(50).fill("- {name: B, bio: *a}")),
      "too large",
    ],
    ["too many", JSON.stringify(Array(20_001).fill({ name: "A" })), "20,000"],
    ["a slip", "- name: Ada\n bio: [", "at line 2"],
  ])("with %s are refused", async (_, text, message) =>
    expect(await new Scratch().refusal("speakers", text)).toContain(message),
  );
});

test.each([
  ['[[people]]\nname = "Ada"', "TOML"],
  ["TY  - CONF\nTI  - Owls", "RIS"],
  ["BEGIN:VCARD\nFN:Ada", "vCard"],
  ['<?xml version="1.0"?>\n<schedule>', "frab's XML"],
  ["export default [{ name: 'Ada' }]", "a script"],
  ['{"name":"Ada"}\n{"name":"Ben"}', "JSON Lines"],
])("%j is refused by its name", async (text, name) =>
  expect(await new Scratch().refusal("speakers", text)).toContain(name),
);

test("a sheet whose title ends in a colon is no YAML", async () => {
  expect(await imported("speakers", "Speakers:", "Name,Affiliation", "Ada,North")).toEqual(["Ada | North"]);
});

test.each([
  "Sets {a, b} and C:\\temp",
  "Costs $5 -- or ~10",
  "Why \\n breaks `code`",
  "$\\hat{X}$ and ${Y}$",
])("%s has no TeX to undo", (text) => expect(stripTex(text)).toBe(text));

describe("a calendar", () => {
  const calendar = (...events: string[]): string =>
    [
      "BEGIN:VCALENDAR",
      ...events.map((lines) => `BEGIN:VEVENT\nUID:same\n${lines}\nEND:VEVENT`),
      "END:VCALENDAR",
    ].join("\n");
  const DAILY = "SUMMARY:Yoga\nDTSTART;TZID=Europe/Paris:20300828T060000\nDURATION:PT30M\nRRULE:FREQ=DAILY";

  test("may repeat its UIDs, name a zone or none, and repeat an event for ever", async () => {
    const scratch = new Scratch();
    const moved =
      "SUMMARY:Late yoga\nRECURRENCE-ID;TZID=Europe/Paris:20300831T060000\nDTSTART:20300831T060000Z\nDURATION:PT30M";
    await scratch.import(
      "schedule",
      calendar(
        "SUMMARY:Owls\\, larks\nLOCATION:Loft\nDTSTART:20300830T090000\nDTEND:20300830T093000",
        DAILY,
        moved,
      ),
    );
    expect(sessionLines(scratch)).toEqual([
      "30 09:00 | 30 | Owls, larks | Loft",
      "30 10:00 | 30 | Yoga",
      "31 12:00 | 30 | Late yoga",
    ]);
  });

  test("gives important dates, where a whole day ends the day before its DTEND", async () => {
    const days = (name: string, end: number): string =>
      `SUMMARY:${name}\nDTSTART;VALUE=DATE:20300601\nDTEND;VALUE=DATE:2030060${end}`;
    expect(await imported("dates", calendar(days("Due", 2), days("Reviews", 4)))).toEqual([
      "Due | 2030-06-01",
      "Reviews | 2030-06-01 | 2030-06-03",
    ]);
  });

  test.each([
    [DAILY.replace("DAILY", "SECONDLY"), "Only daily and weekly"],
    [`${DAILY};BYMONTH=2;BYMONTHDAY=30`, "Only daily and weekly"],
    [DAILY.replace("2030", "1930"), "20,000"],
  ])("%#: with a rule that would take for ever is refused", async (event, message) =>
    expect(await new Scratch().refusal("schedule", calendar(event))).toContain(message),
  );
});

describe("OpenReview", () => {
  const note = (number: number, state: string): object => {
    const content = {
      title: `Paper ${number}`,
      authors: ["Ada One"],
      authorids: ["ada@example.org"],
      pdf: "/pdf/a.pdf",
      venueid: `T/2030${state}`,
    };
    const wrapped = Object.entries(content).map(([key, value]) => [key, { value }]);
    return { forum: `f${number}`, number, domain: "T/2030", content: Object.fromEntries(wrapped) };
  };

  test("gives the notes that are accepted, and nothing private", async () => {
    const scratch = new Scratch();
    const notes = ["", "/Submission", "/Rejected_Submission", "/Withdrawn_Submission"].map((state, at) =>
      note(at + 7, state),
    );
    expect(await scratch.import("papers", JSON.stringify({ notes }))).not.toMatch(/@|Paper [89]/);
    expect(scratch.json("papers")).toEqual([
      {
        id: "7",
        title: "Paper 7",
        authors: ["Ada One"],
        url: "https://openreview.net/forum?id=f7",
        links: [{ label: "PDF", url: "https://openreview.net/pdf/a.pdf" }],
      },
    ]);
  });

  test("asks about the notes of its first version, which say only a venue", async () => {
    const notes = [
      {
        forum: "f",
        content: { title: "Owls", authors: ["Ada One"], venue: "T 2030 Poster", venueid: "T/2030" },
      },
    ];
    expect(await new Scratch().refusal("papers", JSON.stringify(notes))).toContain(
      'Does "T 2030 Poster" mean accepted?',
    );
  });

  test("has its CSV without authors explained", async () => {
    expect(await new Scratch().refusal("papers", csv("number,title,decision", "1,Owls,Accept"))).toContain(
      "notes as JSON",
    );
  });
});

test("a plenary session of Sessionize is for all rooms", async () => {
  const session = (id: string, isPlenumSession: boolean): object => ({
    id,
    title: id,
    startsAt: "2030-08-30T10:00:00",
    endsAt: "2030-08-30T10:30:00",
    isPlenumSession,
    categories: [{ name: "Track", categoryItems: [{ id: 1, name: "Birds" }] }],
  });
  const rooms = [
    { id: 1, name: "Loft", sessions: [session("Opening", true)] },
    { id: 2, name: "Barn", sessions: [session("Owls", false)] },
  ];
  const scratch = new Scratch();
  await scratch.import("sessionize", JSON.stringify([{ rooms }]));
  expect(scratch.json("schedule").map(({ room, track }) => [room, track])).toEqual([
    [undefined, "Birds"],
    ["Barn", "Birds"],
  ]);
});

test.each(["em", "tt", "sf", "rm"])("the font \\%s goes with its braces", (font) =>
  expect(stripTex(`The {\\${font} FILTER} word`)).toBe("The FILTER word"),
);
