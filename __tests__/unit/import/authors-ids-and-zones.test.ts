import { describe, expect, test } from "@jest/globals";
import { exportList } from "../../../src/content/export/export-list";
import { namesABreak } from "../../../src/import/values/break-names";
import { csv, fixture, type Options, Scratch, sessionLines } from "./scratch";

const EVENT = { name: "Trial Days 2030", timeZone: "Europe/Lisbon", days: ["2030-05-10"] };
const edition = (files = {}) => new Scratch({ event: EVENT, ...files });

async function importFault(kind: string, fileName: string, options: Options = {}) {
  const scratch = edition();
  const report = await scratch.import(kind, fixture(`faults/${fileName}`), { fileName, ...options });
  return { scratch, report };
}

describe("authors", () => {
  test.each([
    ["openreview-author-objects.json", [["Ada Example", "Ben Sample"], ["Cy Demo"]]],
    ["semicolon-in-affiliation.yml", [["Ada Example"]]],
    [
      "lower-case-author.csv",
      [
        ["Ada Example", "Ben Sample", "Cy Trial"],
        ["Di Model", "Ed Mock", "Flo Draft"],
        ["gil pattern", "Hana Specimen", "Ivo Proof"],
      ],
    ],
    ["names-papers.csv", [["Osric Pellam, Jr.", "Dr. Ilka Varnholt", "Corvin Ashby III"]]],
  ])("of %s are read with no question", async (name, authors) => {
    const { scratch } = await importFault("papers", name, { strict: true });
    expect(scratch.field("papers", "authors")).toEqual(authors);
  });

  test("that are objects are never split, and no other key passes for a name", async () => {
    const authors = [
      { title: "Dr", given_name: "Ada", family_name: "Example", email: "ada@example.org" },
      { full_name: "Sample, Ben", affiliation: "Salt and Silt (North (Old)); Peru" },
      { username: "~Cy_Demo2", institutions: [{ domain: "mail.com" }] },
    ];
    const scratch = edition();
    await scratch.import("papers", JSON.stringify([{ title: "Tides", authors }]), { strict: true });
    expect(scratch.field("papers", "authors")).toEqual([["Ada Example", "Ben Sample", "Cy Demo"]]);
    const nameless = [{ title: "Reefs", authors: [{ domain: "mail.com", country: "US" }] }];
    expect(await scratch.refusal("papers", JSON.stringify(nameless))).toContain('no "name"');
  });

  test('keep their "et al."', async () => {
    const scratch = edition();
    await scratch.import("papers", csv("Title,Authors", "Tides,Ada Example et al."));
    expect(scratch.field("papers", "authors")).toEqual([["Ada Example", "et al."]]);
  });
});

// Jest cannot load the BibTeX parser, so __tests__/unit/cli/import.test.ts has the .bib files.
test.each([
  ["speakers", csv("Name", "J\\''urgen M\\''oller"), "Jürgen Möller"],
  ["speakers", csv("Name", "Ada Example$^1$"), "Ada Example"],
  ["schedule", csv("Time,Title,Speaker", "10:00-11:00,Tides,Ada \\textsc Example"), "Ada Example"],
])("markup that is left in a name of the %s is asked about", async (kind, source, name) => {
  const scratch = edition();
  expect(await scratch.import(kind, source)).toContain("has markup in it");
  expect(scratch.field("speakers", "name")).toEqual([name]);
});

describe("the numbers of papers", () => {
  test("stay, but for one that two lists share", async () => {
    const { scratch, report } = await importFault("papers", "ids-per-list.yml");
    expect(scratch.field("papers", "id")).toEqual(["7", "31", "Doctoral 7"]);
    expect(report.match(/Question: .*/g)).toEqual([expect.stringContaining('The id "7" is taken')]);
  });

  test("are not invented, and replace the ids that stood in for them", async () => {
    const scratch = edition();
    await scratch.import("papers", csv("Title,Authors", "Tides from orbit,Ada Example"));
    expect(scratch.field("papers", "id")).toEqual(["tides-from-orbit"]);
    await scratch.import("papers", csv("ID,Title,Authors", "31,Tides from orbit,Ada Example"));
    expect(scratch.json("papers")).toMatchObject([{ id: "31", formerIds: ["tides-from-orbit"] }]);
  });
});

test('"desc" is a biography, unless the sheet has talks', async () => {
  const { scratch } = await importFault("speakers", "desc-is-bio.yml");
  expect(scratch.field("speakers", "bio")).toEqual([
    expect.stringContaining("mareas"),
    expect.stringContaining("arrecifes"),
  ]);
  const withTalks = edition();
  await withTalks.import("speakers", csv("Name,Talk,Description", "Ada Example,Tides,We map tides."));
  expect(withTalks.field("speakers", "bio")).toEqual([undefined]);
});

describe("a schedule", () => {
  test.each([
    ["japanese-date.yml", ["10 10:00 | 60 | 基調講演", "10 11:00 | 60 | 討論会"]],
    ["santiago.ics", ["10 14:00 | 60 | Opening Talk"]],
    [
      "title-as-speaker.csv",
      [
        "10 08:30 | 30 | Recepção dos Inscritos",
        "10 09:00 | 60 | Marés e satélites | ana-exemplo",
        "10 10:00 | 30 | Coffee Break",
        "10 12:00 | 60 | Almoço",
      ],
    ],
  ])("%s gives its sessions", async (name, sessions) => {
    expect(sessionLines((await importFault("schedule", name)).scratch)).toEqual(sessions);
  });

  test.each([
    "5月10日(金),10時-11時30分",
    "2030년 5월 10일 (금),10:00~11:30",
    "２０３０年５月１０日 星期五,10:00-11:30",
  ])("reads %s", async (cells) => {
    const scratch = edition();
    await scratch.import("schedule", csv("Date,Time,Title", `${cells},Tides`));
    expect(sessionLines(scratch)).toEqual(["10 10:00 | 90 | Tides"]);
  });

  test("with an open end asks how long its last session is", async () => {
    const scratch = edition();
    await scratch.answer("schedule", fixture("faults/open-end.csv"), { "How long": "90" });
    expect(sessionLines(scratch)).toEqual([
      "10 15:00 | 60 | Tides from orbit",
      "10 16:30 | 90 | Farewell drinks",
    ]);
  });

  test.each([
    ["no-repeat-on-days.ics", "falls on the edition's days (2030-05-10)"],
    ["huge-interval.ics", '"Talk 0" repeats by FREQ=DAILY;INTERVAL=999999999999'],
    ["two-rules.ics", "BYMONTHDAY=30"],
  ])("%s is refused, with the cause", async (name, cause) => {
    expect(await edition().refusal("schedule", fixture(`faults/${name}`))).toContain(cause);
  });

  test("with an event of a billion years is refused", async () => {
    const text = new TextDecoder()
      .decode(fixture("faults/santiago.ics"))
      .replace(/DTEND.*/, "DURATION:P999999999999D");
    expect(await edition().refusal("schedule", text)).toContain("lasts over ten years");
  });

  test.each([
    ["schedule", "language-schedule.csv"],
    ["pretalx", "language-pretalx.json"],
  ])("keeps the languages of a %s, and exports them", async (kind, name) => {
    const { scratch } = await importFault(kind, name);
    expect(scratch.field("schedule", "language")).toEqual(["de", "en"]);
    const sheet = new TextDecoder().decode(
      await exportList(scratch.folder, { list: "schedule", format: "csv" }),
    );
    await scratch.import("schedule", sheet.replace(",de,", ",Português,").replace(",en,", ",pt_br,"));
    expect(scratch.field("schedule", "language")).toEqual(["pt", "pt-BR"]);
  });

  test("reads a talk's tags, and takes them back from its own export", async () => {
    const { scratch } = await importFault("schedule", "language-schedule.csv");
    const exportSheet = async () =>
      new TextDecoder().decode(await exportList(scratch.folder, { list: "schedule", format: "csv" }));
    const sheet = await exportSheet();
    await scratch.import(
      "schedule",
      sheet.replace(",de,,", ',de,"Beginner, Demo, Demo",').replace(",en,,", ',en,"Law, ethics; Demo",'),
    );
    expect(scratch.field("schedule", "tags")).toEqual([
      ["Beginner", "Demo"],
      ["Law, ethics", "Demo"],
    ]);
    expect(await exportSheet()).toContain("Beginner; Demo");
  });

  test.each([
    ["Lunch on own", true],
    ["Lunch - on your own", true],
    ["Break In West Foyer", true],
    ["Coffee break in Hall B, sponsored by Blue Heron", true],
    ["Lunch @ Main Cafeteria", true],
    ["Break in the Clouds", false],
    ["Lunch with the editors", false],
    ["Coffee in Ethiopia", false],
    ["Posters in the foyer", false],
  ])("%s is a break: %s", (title, isBreak) => expect(namesABreak(title)).toBe(isBreak));
});

const LUNCH = { title: "Almoço", date: "2030-05-10T12:00:00+01:00", duration: "01:00", persons: ["Almoço"] };
test.each([
  ["pretalx", { conference: { days: [{ date: "2030-05-10", rooms: { Hall: [LUNCH] } }] } }],
  [
    "sessionize",
    {
      sessions: [
        { title: "Almoço", startsAt: "2030-05-10T12:00:00", endsAt: "2030-05-10T13:00:00", speakers: ["a"] },
      ],
      speakers: [{ id: "a", fullName: "Almoço" }],
    },
  ],
])("a speaker of %s who is the session's own title is nobody", async (kind, json) => {
  const scratch = edition({ speakers: [] });
  await scratch.import(kind, JSON.stringify(json));
  expect([scratch.field("schedule", "speakers"), scratch.json("speakers")]).toEqual([[undefined], []]);
});

test("a time with a dot counts for all deadlines", async () => {
  const { scratch } = await importFault("dates", "dates-dotted-time.md");
  expect(scratch.json("dates")).toMatchObject([
    { date: "2030-05-03 AoE" },
    { date: "2030-05-17 AoE", until: "2030-05-21 AoE" },
  ]);
});

describe("a zone", () => {
  const CASES = [
    ["Boston", "15:00"],
    ["Washington", "15:00"],
    ["Washington, D.C.", "15:00"],
    ["Mumbai", "05:30"],
    ["BST", "10:00"],
  ];

  test.each(CASES)("%s is found in a flag and in a cell", async (timeZone, time) => {
    const [flagged, typed] = [edition(), edition()];
    await flagged.import("schedule", csv("Time,Minutes,Title", "10:00,30,Tides"), { timeZone });
    await typed.import("schedule", csv("Time,Zone,Minutes,Title", `10:00,"${timeZone}",30,Tides`));
    expect([flagged, typed].flatMap(sessionLines)).toEqual(Array(2).fill(`10 ${time} | 30 | Tides`));
  });

  test("with two meanings, of which neither is the edition's, is not guessed", async () => {
    const scratch = edition({ event: { ...EVENT, timeZone: "Asia/Tokyo" } });
    expect(
      await scratch.refusal("schedule", csv("Time,Minutes,Title", "10:00,30,Tides"), { timeZone: "BST" }),
    ).toContain("Europe/London or Asia/Dhaka");
  });
});

const TALK = { id: "tides", topic: "Tides", start: "2030-05-10 10:00", minutes: 30, speakers: ["ada"] };
const programme = () =>
  edition({
    speakers: [{ id: "ada", name: "Ada Example" }],
    schedule: [
      TALK,
      { id: "reefs", topic: "Reefs", start: "2030-05-10 11:00", minutes: 30 },
      { id: "lunch", topic: "Lunch", kind: "break", start: "2030-05-10 12:00", minutes: 60 },
    ],
    papers: [{ id: "1", title: "On Tides", authors: ["Ada Example"], session: "tides" }],
  });
const exportEdited = async (scratch: Scratch, list, from: string, to: string) =>
  new TextDecoder().decode(await exportList(scratch.folder, { list, format: "csv" })).replace(from, to);

test.each([
  ["speakers", "Ada Example", "name"],
  ["schedule", "Tides", "topic"],
  ["papers", "On Tides", "title"],
  ["papers", "Ada Example", "authors"],
])("an export of the %s in which %s is emptied is refused, naming the cell", async (list, text, header) => {
  const scratch = programme();
  expect(await scratch.refusal(list, await exportEdited(scratch, list, text, ""))).toBe(
    `Row 2: "${header}" is empty. Fill it in, or delete the row.`,
  );
});

describe("an id that an import changes", () => {
  test("is kept for a speaker, and their talks follow", async () => {
    const scratch = programme();
    await scratch.import("speakers", await exportEdited(scratch, "speakers", "ada,", "ada-example,"));
    expect(scratch.json("speakers")).toEqual([
      { id: "ada-example", name: "Ada Example", formerIds: ["ada"] },
    ]);
    expect(scratch.field("schedule", "speakers")[0]).toEqual(["ada-example"]);
  });

  test("is kept for a talk, whose papers follow, and an older sheet still finds it", async () => {
    const scratch = programme();
    await scratch.import("schedule", await exportEdited(scratch, "schedule", "tides,", "t1,"));
    await scratch.import("schedule", csv("ID,Title,Time", "tides,Tides Anew,14:00-14:30"));
    expect(scratch.json("schedule")[0]).toMatchObject({
      id: "t1",
      formerIds: ["tides"],
      topic: "Tides Anew",
    });
    expect(scratch.field("papers", "session")).toEqual(["t1"]);
  });

  test("needs an answer where the sheet is not the site's own", async () => {
    const [scratch, sheet] = [programme(), csv("ID,Name", "17,Ada Example")];
    await scratch.import("speakers", sheet);
    expect(scratch.field("speakers", "id")).toEqual(["ada"]);
    await scratch.answer("speakers", sheet, { "Which counts": "change" });
    expect(scratch.json("speakers")).toMatchObject([{ id: "17", formerIds: ["ada"] }]);
  });
});

test("a talk that the file lacks can be marked cancelled, and a break just stays", async () => {
  const [scratch, sheet] = [programme(), csv("Title,Time", "Tides,10:00-10:30")];
  expect(await scratch.import("schedule", sheet)).toContain("--cancel-missing marks them cancelled");
  await scratch.import("schedule", sheet, { cancelMissing: true });
  expect(scratch.field("schedule", "status")).toEqual([undefined, "cancelled", undefined]);
  expect(await scratch.refusal("schedule", sheet, { cancelMissing: true, replace: true })).toContain(
    "both cancelled and removed",
  );
});

test("a structured double surname is marked for an author, and stays plain for a speaker or chair", async () => {
  const people = [{ name: "Orrow Tolland, Neva" }, { firstName: "Ana", lastName: "Ejemplo Muestra" }];
  const scratch = edition();
  await scratch.import("papers", JSON.stringify([{ title: "Tides", authors: people }]));
  expect(scratch.field("papers", "authors")).toEqual([["Neva {Orrow Tolland}", "Ana {Ejemplo Muestra}"]]);

  const talk = { title: "Reefs", start: "2030-05-10 10:00", minutes: 30, speakers: people, chairs: people };
  await scratch.import("schedule", JSON.stringify([talk]));
  const names = ["Neva Orrow Tolland", "Ana Ejemplo Muestra"];
  expect([scratch.field("speakers", "name"), ...scratch.field("schedule", "chairs")]).toEqual([names, names]);
});
