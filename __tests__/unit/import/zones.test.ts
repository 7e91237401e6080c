import { describe, expect, test } from "@jest/globals";
import { csv, EVENT, Scratch } from "./scratch";

const PLACES = {
  column: (zone: string) => csv("Date,Time,Minutes,Title,Time zone", `2030-08-30,10:00,30,A,"${zone}"`),
  header: (zone: string) => csv(`Date,"Time (${zone})",Minutes,Title`, "2030-08-30,10:00,30,A"),
  cell: (zone: string) => csv("Date,Time,Minutes,Title", `2030-08-30,"10:00 ${zone}",30,A`),
};

async function startOf(sheet: string, timeZone = EVENT.timeZone, asked?: string): Promise<unknown> {
  const scratch = new Scratch({ event: { ...EVENT, timeZone } });
  await scratch.run("schedule", sheet, { timeZone: asked });
  return scratch.field("schedule", "start")[0];
}

describe.each(Object.entries(PLACES))("a zone in a %s", (_, sheetIn) => {
  test.each([
    ["Asia/Kolkata", "30 10:30"],
    ["America/Argentina/Buenos_Aires", "30 19:00"],
    ["New York", "30 20:00"],
    ["UTC", "30 16:00"],
    ["UTC +05:30", "30 10:30"],
    ["GMT+5.75", "30 10:15"],
    ["UTC−3", "30 19:00"],
    ["+0200", "30 14:00"],
    ["AoE", "31 04:00"],
    ["ET", "30 20:00"],
    ["Central European Summer Time (CEST)", "30 14:00"],
    ["Pacific Time (US & Canada)", "30 23:00"],
    ["Orlando, Florida UTC-4", "30 20:00"],
  ])("%s is read whole", async (zone, start) => {
    expect(await startOf(sheetIn(zone))).toBe(`2030-08-${start}`);
  });

  test.each(["Narnia", "UTC+5.3", "GMT+25", "UTC+1/+2"])("%s is refused", async (zone) => {
    expect(await new Scratch().refusal("schedule", sheetIn(zone))).toMatch(/time zone/);
  });

  test.each(["IST", "CST", "CET", "(UTC+01:00) Amsterdam"])(
    "%s, which has several meanings in August, names --time-zone",
    async (zone) => {
      expect(await new Scratch().refusal("schedule", sheetIn(zone))).toMatch(/could mean.*--time-zone/);
    },
  );

  test("with several meanings is settled by the edition's zone or by --time-zone", async () => {
    expect(await startOf(sheetIn("BST"))).toBe("2030-08-30 10:00");
    expect(await startOf(sheetIn("BST"), "Europe/London")).toBe("2030-08-30 10:00");
    expect(await startOf(sheetIn("IST"), "Asia/Dhaka", "Asia/Kolkata")).toBe("2030-08-30 10:30");
    expect(await startOf(sheetIn("CET"), "Asia/Dhaka", "UTC+1")).toBe("2030-08-30 15:00");
  });
});

test.each([
  ["a line above the header", csv("All times are in CEST", "Date,Time,Minutes,Title", "30 Aug,10:00,30,A")],
  ["a line under it", csv("Date,Time,Minutes,Title", "(GMT+2 time),,,", "30 Aug,10:00,30,A")],
  ["a closing remark", csv("Date,Time,Minutes,Title", "30 Aug,10:00,30,A", "Time zone: Europe/Paris")],
  ["a column under any header", csv("Date,Time,Minutes,Title,Region", "30 Aug,10:00,30,A,Europe/Paris")],
  ["the cell of the date", csv("Date,Start,Minutes,Title", "2030-08-30T10:00:00+02:00,10:00,30,A")],
  ["both ends of a span", csv("Date,Time,Title", "30 Aug,10:00 CEST - 10:30 CEST,A")],
])("a zone in %s counts", async (_, sheet) => {
  expect(await startOf(sheet)).toBe("2030-08-30 14:00");
});

test.each(["Time (24h)", "Start time (hh:mm)", "Local time", "Presentation time", "Start - End"])(
  "the header %s names no other zone",
  async (header) => {
    expect(await startOf(csv(`Date,${header},Minutes,Title`, "30 Aug,10:00,30,A"))).toBe("2030-08-30 10:00");
  },
);
