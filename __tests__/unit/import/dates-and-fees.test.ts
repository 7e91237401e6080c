import { describe, expect, test } from "@jest/globals";
import { csv, imported, Scratch } from "./scratch";

describe("dates", () => {
  test.each([
    ["Fri-Sat, Aug 30 - 31, 2030", "2030-08-30 | 2030-08-31"],
    ["Friday 30 - Saturday 31 August 2030", "2030-08-30 | 2030-08-31"],
    ["**~~15 June 2030~~**", "2030-06-15"],
    ["~~1 June 2030~~ ~~8 June 2030~~ 15 June 2030", "2030-06-15 | 2030-06-08"],
  ])("%s", async (cell, dates) => {
    expect(await imported("dates", "Event,Date", `Due,"${cell}"`)).toEqual([`Due | ${dates}`]);
  });

  test('may stand under "Time"', async () => {
    expect(await imported("dates", "Description,Time", "Due,15 June 2030 @ 17:00")).toEqual([
      "Due | 2030-06-15 17:00",
    ]);
  });

  test("may be a Markdown table with an empty header and a comma in each row", async () => {
    expect(
      await imported("dates", "| | |", "|---|---|", "| Due | June 15, 2030 |", "| Told | July 1, 2030 |"),
    ).toEqual(["Due | 2030-06-15", "Told | 2030-07-01"]);
  });

  test("keep the track that tells them apart", async () => {
    expect(
      await imported("dates", "Track,Event,Date", "Papers,Due,2030-06-01", "Posters,Due,2030-07-01"),
    ).toEqual(["Papers: Due | 2030-06-01", "Posters: Due | 2030-07-01"]);
  });

  test.each(["September 2030", "mid-June 2030"])("%s waits for its day, as TBA does", async (month) => {
    const scratch = new Scratch();
    const report = await scratch.import("dates", csv("Event,Date", "Due,2030-06-01", `Told,${month}`));
    expect(report).toContain(`Row 3: It is left out, since "Date" is "${month}"`);
    expect(scratch.field("dates", "label")).toEqual(["Due"]);
  });

  test("a column of dates that is not read is named", async () => {
    const report = await new Scratch().import(
      "dates",
      csv("Event,Date,Notification", "Papers,2030-06-01,2030-07-01"),
    );
    expect(report).toContain('Should "Notification" (column C) be imported?');
  });

  test("a weekday that is not the date's is named", async () => {
    const sheet = csv("Event,Date", "A,Monday 15 June 2030", "B,~~Mon 10 June 2030~~ Sat 15 June 2030");
    expect((await new Scratch().import("dates", sheet)).match(/Note: Row.*/g)).toEqual([
      'Note: Row 2: "Monday 15 June 2030" is read as 2030-06-15, which is a Saturday. Correct the weekday or the date.',
    ]);
  });
});

describe("fees", () => {
  test.each([
    ["300/-", "BDT 300/-"],
    ["৩০০", "BDT ৩০০"],
    ["1'200", "BDT 1'200"],
    ["1\u00A0200", "BDT 1 200"],
    ["300 per day (with 5% VAT)", "BDT 300 per day (with 5% VAT)"],
    ["300 bdt", "300 bdt"],
    ["$5", "$5"],
    ["50% off", "50% off"],
    ["Free", "Free"],
  ])("%s beside a column of currencies is %s", async (typed, price) => {
    expect(await imported("fees", "Category,Fee,Currency", `Student,${typed},BDT`)).toEqual([
      `Student | ${price}`,
    ]);
  });

  test("a total is left out, and named", async () => {
    const scratch = new Scratch();
    const sheet = csv("Category,Fee", "Student,$1", "Total package,$2", "Total,$3");
    expect(await scratch.import("fees", sheet)).toContain("Row 4: It is left out, since it is a total");
    expect(scratch.field("fees", "category")).toEqual(["Student", "Total package"]);
  });

  test.each([
    [",Early,,Late,", "Category,Member,Guest,Member,Guest"],
    ["Category,Early,,Late,", ",Member,Guest,Member,Guest"],
  ])("may have two rows of headers: %s", async (...headers) => {
    expect(await imported("fees", ...headers, "Student,$1,$2,$3,$4")).toEqual([
      "Student, Member | $1 | Early",
      "Student, Guest | $2 | Early",
      "Student, Member | $3 | Late",
      "Student, Guest | $4 | Late",
    ]);
  });

  test("the second row may give the ends of the periods", async () => {
    expect(
      await imported("fees", "Category,Early,Late", ",Until 1 June 2030,Until 1 July 2030", "Student,$1,$2"),
    ).toEqual(["Student | $1 | Early | 2030-06-01", "Student | $2 | Late | 2030-07-01"]);
  });

  test("a title of two cells is no header, and a price may have a remark", async () => {
    expect(
      await imported("fees", "Our fees,Draft", "Category,Early,Late", "Student,€1 (with 20% VAT),€2"),
    ).toEqual(["Student | €1 (with 20% VAT) | Early", "Student | €2 | Late"]);
  });

  test("a type beside the category tells its prices apart", async () => {
    expect(await imported("fees", "Category,Type,Fee", "Student,Member,$1", "Student,Guest,$2")).toEqual([
      "Member: Student | $1",
      "Guest: Student | $2",
    ]);
  });
});
