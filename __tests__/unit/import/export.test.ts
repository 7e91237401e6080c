import { describe, expect, jest, test } from "@jest/globals";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { memoryStore } from "../../fixtures/memory-store";
import { allLists, type ListName } from "../../../src/content/lists";
import { planImport } from "../../../src/import/plan-import";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { Scratch } from "./scratch";

// Jest loads no ES module, so the same package's CommonJS build stands in.
jest.mock("csv-stringify/browser/esm/sync", () => jest.requireActual("csv-stringify/sync"));
const { exportList } = jest.requireActual<typeof import("../../../src/content/export/export-list")>(
  "../../../src/content/export/export-list",
);

const links = [{ label: "My code", url: "https://example.org/c" }];

/** Entries that the rules for typed sheets would change. */
const AWKWARD = {
  speakers: [
    { id: "a", name: "One, Ada", bio: "# Big\n<b>R&amp;D</b>", links, featured: true, diet: "vegan" },
    { id: "b", name: "Ben & Co", sample: true },
  ],
  schedule: [
    {
      id: "s",
      topic: "Lunch",
      start: "2030-08-30T06:00Z",
      minutes: 60,
      speakers: ["a", "b"],
      room: "=1+1",
      sourceId: "x",
    },
    { id: "t", topic: "-", start: "2030-08-31 02:00", minutes: 30, day: "2030-08-30", status: "cancelled" },
  ],
  papers: [
    { id: "007", title: "{BERT} \\& co", authors: ["Ada One, Jr", "Ben y Cy"], session: "s" },
    {
      id: "8",
      title: "@home",
      authors: [],
      presentations: [
        { session: "s", start: "12:15" },
        { session: "t", board: "+1" },
      ],
    },
  ],
  committee: [
    { name: "Ada One", role: "Chair:", group: "Board", affiliation: "North" },
    { name: "Total", group: "Board" },
  ],
  fees: [{ category: "Student", price: "20" }],
  sponsors: [{ name: "Gold Partners" }],
};

const csvOf = async (scratch: Scratch, list: ListName): Promise<string> =>
  new TextDecoder().decode(await exportList(scratch.folder, { list, format: "csv" }));

describe.each(["csv", "xlsx"] as const)(
  "importing an export as %s changes nothing and asks nothing",
  (format) => {
    test.each(allLists().map(([name]) => name))("in %s", async (list) => {
      for (const folder of [diskFolder("examples/demo"), new Scratch(AWKWARD).folder]) {
        const bytes = await exportList(folder, { list, format });
        const { problems, questions, changes } = await planImport(
          { kind: list, fileName: "out", bytes, replace: true },
          await memoryStore(folder),
        );
        expect([problems, questions, changes]).toEqual([[], [], []]);
      }
    });

    test("whatever the texts are", async () => {
      const text = fc.stringMatching(/^[=+@'",;|\n<>&\\{}a-c ৩-]{0,8}[a-c]$/);
      await fc.assert(
        fc.asyncProperty(
          fc.array(fc.record({ name: text, role: text, affiliation: text }), { maxLength: 3 }),
          async (committee) => {
            const scratch = new Scratch({ committee });
            const plan = await scratch.plan(
              "committee",
              await exportList(scratch.folder, { list: "committee", format }),
            );
            expect([plan.problems, plan.changes]).toEqual([[], []]);
          },
        ),
        { seed: 20300830, numRuns: 150 },
      );
    });
  },
);

test.each<[ListName, string, string, number, object]>([
  ["speakers", ",yes,", ",,", 0, { featured: undefined }],
  ["speakers", "My code:", "Our code:", 0, { links: [{ ...links[0], label: "Our code" }] }],
  ["speakers", "Ben & Co", "Ben Two", 1, { name: "Ben Two" }],
  ["schedule", "'=1+1", "'=2+2", 0, { room: "=2+2" }],
  ["schedule", "'=1+1", "", 0, { room: undefined }],
  ["schedule", "One, Ada; Ben & Co", "Ben & Co", 0, { speakers: ["b"] }],
  ["schedule", "2030-08-31 02:00", "31/08/2030 09:00", 1, { start: "2030-08-31 09:00", day: undefined }],
  ["schedule", "cancelled", "", 1, { status: undefined }],
  [
    "papers",
    "'+1",
    "B2",
    1,
    {
      presentations: [
        { session: "s", start: "12:15" },
        { session: "t", board: "B2" },
      ],
    },
  ],
  ["papers", "'@home", "At home", 1, { title: "At home" }],
  ["committee", "Ada One", "Ada Won", 0, { name: "Ada Won" }],
  ["fees", "20", "EUR 25", 0, { price: "EUR 25" }],
])("in %s, an edit of %j to %j changes only that", async (list, from, to, index, fields) => {
  const scratch = new Scratch(AWKWARD);
  await scratch.import(list, (await csvOf(scratch, list)).replace(from, to));
  const all = Object.entries(AWKWARD).map(([name, entries]) =>
    entries.map((entry, at) => (name === list && at === index ? { ...entry, ...fields } : entry)),
  );
  expect(Object.keys(AWKWARD).map(scratch.json)).toEqual(all);
});

test("a new row is added, also to a sheet of only some rows", async () => {
  const scratch = new Scratch(AWKWARD);
  const [header] = (await csvOf(scratch, "committee")).split("\n");
  await scratch.import("committee", `${header}\nCy Three,Chair:,Board,North,,,\n`);
  expect(scratch.field("committee", "name")).toEqual(["Ada One", "Total", "Cy Three"]);
});

test("no cell of a CSV file is a formula, and speakers are named", async () => {
  const cells = (parse(await csvOf(new Scratch(AWKWARD), "schedule")) as string[][]).flat();
  expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'-", "One, Ada; Ben & Co"]));
});

test("a broken list and a missing edition are named", async () => {
  const { folder } = new Scratch({ fees: "[{" });
  await expect(exportList(folder, { list: "fees", format: "csv" })).rejects.toThrow("2030/fees.json");
  await expect(exportList(folder, { list: "fees", year: 2031, format: "csv" })).rejects.toThrow(
    "no edition 2031",
  );
});
