import { describe, expect, jest, test } from "@jest/globals";
import { describeFile, readValue } from "../../../src/changes/edits";
import { save } from "../../../src/changes/save";
import { hashText } from "../../../src/lib/text/hashes";
import { csv, fixture, Scratch } from "./scratch";

jest.mock("csv-stringify/browser/esm/sync", () => jest.requireActual("csv-stringify/sync"));
const { exportList } = jest.requireActual<typeof import("../../../src/content/export/export-list")>(
  "../../../src/content/export/export-list",
);

/** Changes one entry as the editor would, or removes it if there are no fields. */
async function edit(scratch: Scratch, list: string, index: number, fields?: object) {
  await scratch.store.refresh();
  const file = `2030/${list}.json`;
  const base = readValue(scratch.store.text(file), describeFile(file, []))?.value as [];
  const wanted = base.flatMap((entry: object, at) =>
    at !== index ? entry : fields ? { ...entry, ...fields } : [],
  ) as [];
  await save(scratch.store, { message: "Edited", plan: () => [{ kind: "json", file, base, wanted }] });
}

const download = async (scratch: Scratch, list) =>
  new TextDecoder().decode(await exportList(scratch.folder, { list, format: "csv" }));

describe("a download that comes back", () => {
  const speakers = [
    { id: "a", name: "Ada", affiliation: "North" },
    { id: "b", name: "Ben", affiliation: "South", sample: true },
  ];

  test.each([
    ["id", "id"],
    [",name,", ",Who,"],
    [",sample,", ",Made up?,"],
    ["for import (leave as it is)", "Junk"],
  ])("keeps later edits and placeholders, with %j typed as %j", async (from, to) => {
    const scratch = new Scratch({ speakers });
    const sheet = await download(scratch, "speakers");
    await edit(scratch, "speakers", 0, { affiliation: "East" });
    await scratch.import(
      "speakers",
      sheet.replace(from, to).replace("Ada", "Ada One").replace("South", "West"),
    );
    expect(scratch.json("speakers")).toEqual([
      { id: "a", name: "Ada One", affiliation: "East" },
      { ...speakers[1], affiliation: "West" },
    ]);
  });

  test("asks where both changed one cell, and brings back no removed entry", async () => {
    const scratch = new Scratch({ speakers });
    const sheet = (await download(scratch, "speakers")).replace("North", "West");
    await edit(scratch, "speakers", 0, { affiliation: "East" });
    await edit(scratch, "speakers", 1);
    expect(await scratch.refusal("speakers", sheet)).toContain("both on the site and in the file");
    await scratch.answer("speakers", sheet, { "both on": "file" });
    expect(scratch.json("speakers")).toEqual([{ ...speakers[0], affiliation: "West" }]);
  });
});

describe("a sheet that is imported again", () => {
  test("removes who took back their consent, and corrects a university", async () => {
    const scratch = new Scratch();
    for (const version of [1, 2])
      await scratch.import("ambassadors", fixture(`again/ambassadors-${version}.csv`));
    expect(scratch.json("ambassadors")).toMatchObject([
      { id: "2", name: "Ben Sample", university: "KTH Royal Institute of Technology" },
      { name: "Cy Demo" },
      { name: "Di Proof" },
    ]);
    expect(scratch.text("import-answers")).not.toContain(hashText('"Ada Example"'));
  });

  test.each([
    { field: "bio", header: "" },
    { field: "", header: "D" },
  ])("remembers the choice %j, keeps an edit, and removes who is cancelled", async (choice) => {
    const scratch = new Scratch();
    await scratch.import("speakers", fixture("again/speakers-1.csv"), { columns: [choice] });
    await edit(scratch, "speakers", 0, { affiliation: "Edited" });
    await scratch.import("speakers", fixture("again/speakers-2.csv"));
    expect(scratch.json("speakers")).toEqual([
      { id: "ada-example", name: "Ada Example", affiliation: "Edited" },
      { id: "cy-demo", name: "Cy Demo", affiliation: "Trial College" },
    ]);
    await scratch.import("speakers", fixture("again/speakers-2.csv"), {
      columns: [{ field: "bio", header: "About" }],
    });
    expect(scratch.field("speakers", "bio")).toEqual(["needs a visa letter", "fee 500"]);
  });

  test("asks about a cancelled speaker who has a talk", async () => {
    const scratch = new Scratch();
    await scratch.import("schedule", csv("Start,Topic,Speaker,Duration", "30 Aug 10:00,Trust,Ben Sample,30"));
    const sheet = fixture("again/speakers-2.csv");
    expect(await scratch.refusal("speakers", sheet)).toContain('the session "Trust" refers to it');
    await scratch.answer("speakers", sheet, { "refers to it": "remove" });
    expect([scratch.field("speakers", "id"), scratch.field("schedule", "speakers")]).toEqual([
      ["ada-example", "cy-demo"],
      [undefined],
    ]);
  });

  test.each([
    ["papers", "Title,Authors,Decision", "Tides,Ada Example", "Rain,Ben Sample"],
    ["schedule", "Topic,Start,Minutes,Status", "Tides,30 Aug 10:00,30", "Rain,30 Aug 11:00,30"],
  ])("removes from %s what is back under review", async (kind, header, first, second) => {
    const scratch = new Scratch();
    for (const status of ["Accepted", "Under review"])
      await scratch.import(kind, csv(header, `${first},${status}`, `${second},Accepted`));
    expect(scratch.field(kind, "id")).toEqual(["rain"]);
  });

  test("keeps edits and removals in a list without ids, and asks where both changed", async () => {
    const scratch = new Scratch();
    const sheet = csv(
      "Name,Role,Affiliation",
      "Ada Example,Chair,North",
      "Ben Sample,Host,South",
      "Cy Demo,Guest,East",
    );
    await scratch.import("committee", sheet);
    await edit(scratch, "committee", 0, { name: "Ada Renamed" });
    await edit(scratch, "committee", 1, { role: "Treasurer" });
    await edit(scratch, "committee", 2);
    expect((await scratch.plan("committee", sheet)).changes).toEqual([]);
    await scratch.answer("committee", sheet.replace("Host", "Usher"), { "both on": "site" });
    expect(scratch.json("committee")).toMatchObject([{ name: "Ada Renamed" }, { role: "Treasurer" }]);
  });
});

test("a shared answer stays with its cells after a sort, and covers no new cell", async () => {
  const rows = [..."ABCDEFGHIJ"].map((letter) => `Paper ${letter},"Ada ${letter}one, Ben ${letter}two"`);
  const scratch = new Scratch();
  const sheet = csv("Title,Authors", ...rows.slice(1));
  const { questions } = await scratch.plan("papers", sheet);
  const answers = Object.fromEntries(questions.map(({ id }) => [id, "affiliation"]));
  await scratch.import("papers", sheet, { answers });
  const sorted = await scratch.plan("papers", csv("Title,Authors", ...rows.toReversed()), { answers });
  expect(sorted.questions.map(({ text }) => text)).toEqual(['Who is named in "Ada Aone, Ben Atwo"?']);
  expect(sorted.lists[0]?.changed).toEqual([]);
});

test("an answer that an earlier release saved still counts", async () => {
  const id = `decision-${hashText("papers\nsecret tier")}`;
  const scratch = new Scratch({ "import-answers": { [id]: "accept" } });
  await scratch.import("papers", csv("Title,Authors,Decision", "A,Ada Example,Secret tier"));
  expect(scratch.field("papers", "title")).toEqual(["A"]);
});

test("no hash of a phone number that was taken out is saved", async () => {
  const saveAnswer = async (phone: string) => {
    const scratch = new Scratch();
    await scratch.answer("speakers", csv("Name,Bio", `Ada,Studies tides. Call ${phone}`), { phone: "out" });
    return scratch.text("import-answers");
  };
  expect(await saveAnswer("+44 20 7946 0001")).toBe(await saveAnswer("+44 20 7946 0002"));
});
