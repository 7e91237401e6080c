import { expect, test } from "@jest/globals";
import { LIMITS } from "../../../src/content/limits";
import { Scratch } from "./scratch";
import { type Cell, workbook, zip } from "./workbook";

const AUGUST_30 = 47725;
const people = (name: string): Cell[][] => [
  ["Name", "University"],
  [name, "Uni"],
];

test.each([false, true])("real dates, times and durations are read (1904 system: %s)", async (from1904) => {
  const day = AUGUST_30 - (from1904 ? 1462 : 0);
  const rows: Cell[][] = [
    ["Date", "Time", "Topic", "Duration"],
    [[day, "m/d/yy"], [0.41666666, "h:mm AM/PM"], "One", [0.0625, "[h]:mm"]],
    [undefined, [14.5 / 24, "h:mm"], "Two", 45],
    [undefined, [day + 1.75, "d mmm h:mm"], "Three", [0.03125, "mm:ss"]],
  ];
  const scratch = new Scratch();
  await scratch.import("schedule", workbook([{ rows, merged: ["A2:A3"] }], from1904));
  expect(scratch.field("schedule", "start")).toEqual([
    "2030-08-30 10:00",
    "2030-08-30 14:30",
    "2030-08-31 18:00",
  ]);
  expect(scratch.field("schedule", "minutes")).toEqual([90, 45, 45]);
});

test("ids keep their leading zeros and all their digits", async () => {
  const ids: Cell[] = ["007", [8, "000"], [9, '"A-"00'], 202012345678];
  const scratch = new Scratch();
  await scratch.import(
    "ambassadors",
    workbook([{ rows: [["ID", "Name", "University"], ...ids.map((id, at) => [id, `P${at}`, "Uni"])] }]),
  );
  expect(scratch.field("ambassadors", "id")).toEqual(["007", "008", "A-09", "202012345678"]);
});

test("styled runs and formulas give their text", async () => {
  const runs = '<c t="inlineStr"><is><r><t>Ada </t></r><r><t>One</t></r><rPh><t>guide</t></rPh></is></c>';
  const rows = [
    ["Name", "University"],
    [{ xml: runs }, { xml: '<c t="str"><f>Z1</f><v>Uni</v></c>' }],
  ];
  const scratch = new Scratch();
  await scratch.import("ambassadors", workbook([{ rows }]));
  expect(scratch.json("ambassadors")).toEqual([{ id: "1", name: "Ada One", university: "Uni" }]);
});

test("a formula without a value is a bad row", async () => {
  const rows = [["Name", "University"], [], ["Ada", { xml: "<c><f>Z1</f></c>" }]];
  expect(await new Scratch().refusal("ambassadors", workbook([{ rows }]))).toMatch(/Row 3: .*formula/);
});

test("the one visible sheet that fits is read", async () => {
  const scratch = new Scratch();
  const sheets = [
    { name: "Notes", rows: [["Hello"]] },
    { name: "Old", rows: people("Ben"), state: "hidden" as const },
    { name: "List", rows: people("Ada") },
  ];
  expect(await scratch.import("ambassadors", workbook(sheets))).toContain('Only the sheet "List"');
  expect(scratch.field("ambassadors", "name")).toEqual(["Ada"]);
});

test("of two sheets that fit, the editor chooses", async () => {
  const scratch = new Scratch();
  const book = workbook([
    { name: "North", rows: people("Ada") },
    { name: "South", rows: people("Ben") },
  ]);
  expect(await scratch.refusal("ambassadors", book)).toContain("--sheet North");
  await scratch.import("ambassadors", book, { sheets: ["south"] });
  expect(scratch.field("ambassadors", "name")).toEqual(["Ben"]);
});

function declaringSize(size: number): Buffer {
  const bytes = Buffer.from(
    zip({ "xl/workbook.xml": Array.from({ length: 15_000 }, (_, at) => Math.sin(at)).join("") }),
  );
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each<[string, Uint8Array, string]>([
  ["too large unpacked", declaringSize(LIMITS.workbookBytes + 1), "100 MB unpacked"],
  ["larger than it declares", declaringSize(10), "damaged"],
  ["cut short", workbook([{ rows: people("Ada") }]).subarray(0, 300), "damaged"],
  ["an .ods file", zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet" }), ".ods"],
  ["some other archive", zip({ "word/document.xml": "<a/>" }), "a Word document"],
])("a workbook that is %s is refused", async (_, bytes, message) => {
  expect(await new Scratch().refusal("ambassadors", bytes)).toContain(message);
});
