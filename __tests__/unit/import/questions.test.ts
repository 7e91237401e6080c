import { PassThrough } from "node:stream";
import { describe, expect, test } from "@jest/globals";
import { createPrompt } from "../../../src/cli/import-report";
import { checkContent } from "../../../src/content/check";
import { csv, EVENT, Scratch, sessionLines } from "./scratch";
import { workbook } from "./workbook";

const oneDay = (files = {}): Scratch => new Scratch({ event: { ...EVENT, days: ["2030-08-30"] }, ...files });
const papers = (...authors: string[]): string =>
  csv("Title,Authors", ...authors.map((cell, at) => `Paper ${at},"${cell}"`));
const textsOf = async (scratch: Scratch, kind: string, sheet: string): Promise<string[]> =>
  (await scratch.plan(kind, sheet)).questions.map(({ text }) => text);

describe("answers", () => {
  const decided = (...rows: string[]): string => csv("Title,Authors,Decision", ...rows);
  const FIRST = ["A,Ada Example,Secret tier", "B,Ben Sample,secret tier"];

  test("are kept unseen by check, so a sheet that has grown asks only what is new", async () => {
    const scratch = new Scratch();
    expect((await scratch.plan("papers", decided(...FIRST))).questions).toMatchObject([{ rows: 2 }]);
    await scratch.answer("papers", decided(...FIRST), { Secret: "accept" });
    expect(
      await textsOf(scratch, "papers", decided(...FIRST, "C,Cy Trial,Secret tier", "D,Di Four,Maybe")),
    ).toEqual(['Does "Maybe" mean accepted?']);
    expect(scratch.text("import-answers")).toMatch(/"decision-\w+": "accept"/);
    expect(
      (await checkContent(scratch.folder)).problems.filter(({ file }) => file.includes("answers")),
    ).toEqual([]);
  });

  test("can be changed, and a paper that is no longer accepted then goes", async () => {
    const scratch = new Scratch();
    await scratch.answer("papers", decided(...FIRST), { Secret: "accept" });
    const [{ id = "" } = {}] = (await scratch.plan("papers", decided(...FIRST))).answered;
    expect(await scratch.refusal("papers", decided(...FIRST), { answers: { [id]: "acept" } })).toContain(
      "Choose out or accept",
    );
    await scratch.import("papers", decided(...FIRST), { answers: { [id]: "out" } });
    expect(scratch.json("papers")).toEqual([]);
  });

  test("that were asked together hold together", async () => {
    const scratch = oneDay();
    const sheet = csv("10:00-10:30,On old maps,Ada Example", "10:30-11:00,Mending of nets,Ben Sample");
    await scratch.answer("schedule", sheet, { "column C be": "speakers", 'gives "topic"': "B" });
    expect(scratch.field("schedule", "speakers")).toEqual([["ada-example"], ["ben-sample"]]);
  });

  test("settle what a flag would, one after another", async () => {
    const rows = [
      ["Godzina", "Co", "Uwagi"],
      ["10:00", "On old maps", "Bring a pen"],
    ];
    const [scratch, book] = [new Scratch(), workbook(["One", "Two"].map((name) => ({ name, rows })))];
    const answers: Record<string, string> = {};
    for (const option of ["2", "B", "2030-08-31", "45"]) {
      const { questions, changes } = await scratch.plan("schedule", book, { answers });
      expect(changes).toEqual([]);
      answers[questions.find(({ options }) => options.includes(option))?.id ?? ""] = option;
    }
    await scratch.import("schedule", book, { answers });
    expect(sessionLines(scratch)).toEqual(["31 10:00 | 45 | On old maps"]);
    expect((await scratch.plan("schedule", book)).answered).toHaveLength(4);
  });

  test("in a damaged file stop the import, and the file stays", async () => {
    expect(await new Scratch({ "import-answers": "[1" }).refusal("papers", papers("Ada"))).toContain(
      "is damaged",
    );
  });
});

test("--strict writes nothing while a reading is only assumed", async () => {
  expect(await new Scratch().refusal("papers", papers("Ada One, Ben Two"), { strict: true })).toContain(
    "Who is named in",
  );
  await new Scratch().import("papers", papers("Ada One; Ben Two"), { strict: true });
});

describe("the number of questions", () => {
  const pairs = [..."ABCDEFGHIJ"].map((letter) => `Ada ${letter}one, Ben ${letter}two`);

  test("is none where the column shows what its commas mean", async () => {
    expect(await textsOf(new Scratch(), "papers", papers(...pairs, "Ada One, Ben Two, Cy Three"))).toEqual(
      [],
    );
    expect(await textsOf(new Scratch(), "papers", papers("One, Ada; Two, Ben", "Three, Cy"))).toEqual([]);
  });

  test("is small for many cells with one doubt, unless the editor wants each", async () => {
    const { questions } = await new Scratch().plan("papers", papers(...pairs));
    expect(questions.map(({ rows }) => rows)).toEqual([1, 1, 1, 1, 6]);
    const answers = { [questions[4]?.id ?? ""]: "each" };
    expect((await new Scratch().plan("papers", papers(...pairs), { answers })).questions).toHaveLength(10);
  });
});

describe("a result that is implausible", () => {
  test.each([
    ["9:30 - 10:00,10:00-10:30,", "It looks like a time"],
    ["Dr. Ada Example,10:00-10:30,", "the names of people?"],
    ["Owls,10:00-10:30,Keynote: Ada Example", "a person's name?"],
    ["Owls,10:00-10:30,Maps for the blind", "a person's name?"],
    ["Owls,10:00-10:30,you!", "a person's name?"],
    ["Owls,03:00-04:00,", "in the night"],
  ])("raises a question: %s", async (row, question) => {
    const sheet = csv("Title,Time,Speaker", "Larks,08:00-09:00,Cy Trial", "Wrens,09:00-10:00,Di Four", row);
    expect(await textsOf(oneDay(), "schedule", sheet)).toEqual([expect.stringContaining(question)]);
  });

  test("may be a night talk, which an answer moves with its end", async () => {
    const scratch = oneDay();
    await scratch.answer("schedule", csv("Title,Start,End", "Owls,03:00,04:00"), { night: "pm" });
    expect(sessionLines(scratch)).toEqual(["30 15:00 | 60 | Owls"]);
  });

  test("may be a day with no sessions, which an answer removes", async () => {
    const scratch = new Scratch();
    await scratch.answer("schedule", csv("Title,Time", "Owls,30 Aug 10:00-11:00"), {
      "2030-08-31": "remove",
    });
    expect(scratch.json("event")).toMatchObject({ days: ["2030-08-30"] });
  });

  test("is warned of by check, but for a night that runs on or an early morning", async () => {
    const session = (id: string, topic: string, start: string): object => ({
      id,
      topic,
      start: `2030-08-${start}`,
      minutes: 60,
    });
    const { problems } = await checkContent(
      new Scratch({
        speakers: [{ id: "a", name: "bio: Studies owls" }],
        schedule: [
          session("a", "9:00 - 9:30", "30 03:00"),
          session("b", "Late", "30 23:30"),
          session("c", "Later", "31 01:00"),
          session("d", "Early", "31 05:30"),
        ],
      }).folder,
    );
    expect(problems.filter(({ field }) => field?.startsWith("[")).map(({ message }) => message)).toEqual([
      'The title "9:00 - 9:30" is a time.',
      "This session starts at 03:00 in the night.",
      `"bio: Studies owls" does not look like a person's name.`,
    ]);
  });
});

test("what is left out is shown, but never an address, whatever its header", async () => {
  const sheet = csv(
    "Our list",
    "Name,Bio,Contact,Shirt",
    "Ada,Text,ada@example.org,M",
    ",,ben@example.org,XL",
  );
  const report = await new Scratch().import("speakers", sheet);
  expect(report).toMatch(/"Contact" \(column C\): private\s+"Shirt" \(column D\): "M", "XL"/);
  expect(report).toMatch(/left out: "Our list"[^]*Row 4: It is left out.*"XL"/);
  expect(report).not.toContain("@");
});

test("a terminal takes a number, a word, or Enter for what is assumed, and asks again after anything else", async () => {
  const { questions } = await new Scratch().plan(
    "papers",
    papers("Ada One, Ben Two", "Cy One, Di Two", "Eve One, Fay Two", "Gil One, Hal Two"),
  );
  const terminal = createPrompt(new PassThrough().end("9\n2\nsurname-first\n\n"), new PassThrough());
  expect(Object.values(await terminal.ask(questions))).toEqual(["affiliation", "surname-first", "several"]);
});

describe("a paper's presentations", () => {
  const schedule = [
    { id: "oral", topic: "Oral", start: "2030-08-30 14:00", minutes: 60 },
    { id: "posters", topic: "Posters", start: "2030-08-30 16:00", minutes: 60 },
  ];
  const BOTH = [
    [
      { session: "oral", start: "14:15" },
      { session: "posters", board: "7" },
    ],
  ];

  test.each([
    [
      "columns",
      [csv("Title,Authors,Poster session,Oral session,Oral time,Board", "Owls,Ada,Posters,Oral,2:15,7")],
    ],
    ["rows", [csv("Title,Authors,Session,Time,Board", "Owls,Ada,Oral,14:15,", "Owls,Ada,Posters,,7")]],
    [
      "rows with an id each",
      [csv("ID,Title,Authors,Session,Time (UTC),Board", "O1,Owls,Ada,Oral,8:15,", "P1,Owls,Ada,Posters,,7")],
    ],
    [
      "sheets",
      [
        csv("Title,Authors,Session,Time", "Owls,Ada,Oral,14:15"),
        csv("Title,Session,Board", "Owls,Posters,7"),
      ],
    ],
  ])("may come in two %s", async (_, sheets) => {
    const scratch = new Scratch({ schedule });
    for (const sheet of sheets) await scratch.import("papers", sheet);
    const all = scratch.field("papers", "presentations") as { session: string }[][];
    expect(all.map((each) => each.toSorted((a, b) => a.session.localeCompare(b.session)))).toEqual(BOTH);
  });

  test("keep their sessions from --replace", async () => {
    const scratch = new Scratch({
      schedule,
      papers: [{ id: "1", title: "Owls", authors: [], presentations: BOTH[0] }],
    });
    await scratch.import("schedule", csv("Title,Time", "New,31 Aug 10:00-11:00"), { replace: true });
    expect(scratch.field("schedule", "id")).toEqual(["oral", "posters", "new"]);
  });
});
