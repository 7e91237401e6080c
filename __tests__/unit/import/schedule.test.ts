import { describe, expect, test } from "@jest/globals";
import { csv, EVENT, Scratch } from "./scratch";

const sheet = (...rows: string[]): string => csv("Date,Time,Speaker,Topic,Duration", ...rows);

describe("times as people type them", () => {
  test.each([
    ["Date,BD Time,Duration", "30/08/2030,2.30 pm,1 hr 15 min"],
    ["Day,Time", "Day 1,2:30 – 3:45 PM"],
    ["Date,From,To", "8/30/30,14:30,3:45"],
    ["Start,Length (hours)", "30 Aug 2030 2:30 pm,1.25"],
    ["Start,End", "2030-08-30T04:30:00-04:00,2030-08-30T05:45:00-04:00"],
    ["Date,UTC Time,Minutes", "2030-08-30,08:30,75"],
    ["Date,Time (GMT+5:30),Minutes", "2030-08-30,14:00,75"],
    ["Date,Time,Minutes", "2030-08-30 00:00,2:30 pm (BD),75"],
    ["Date,Time,Minutes", "2030-08-30,12/30/1899 14:30:00,75"],
  ])("%s: %s", async (header, row) => {
    const scratch = new Scratch({ event: { ...EVENT, timeZoneLabel: "BD" } });
    await scratch.import("schedule", csv(`Topic,${header}`, `Talk,${row}`));
    expect(scratch.json("schedule")).toEqual([
      { id: "talk", topic: "Talk", start: "2030-08-30 14:30", minutes: 75 },
    ]);
  });

  test("a date that reads both ways is settled by the days, or else is an error", async () => {
    const scratch = new Scratch({ event: { ...EVENT, days: ["2030-04-03"] } });
    await scratch.import("schedule", sheet("03/04/2030,10:00,,A,30", "04/03/2030,11:00,,B,30"));
    expect(scratch.field("schedule", "start")).toEqual(["2030-04-03 10:00", "2030-04-03 11:00"]);
    const both = new Scratch({ event: { ...EVENT, days: ["2030-03-04", "2030-04-03"] } });
    expect(await both.refusal("schedule", sheet("03/04/2030,10:00,,A,30"))).toMatch(/Row 2: .*could be/);
  });

  test("a session in the night after the last day is listed under that day", async () => {
    const scratch = new Scratch();
    await scratch.import("schedule", sheet("2030-09-01,00:30,,Late,30"));
    expect(scratch.json("schedule")).toMatchObject([{ start: "2030-09-01 00:30", day: "2030-08-31" }]);
  });

  test("an hour that may be of the afternoon raises a question", async () => {
    expect(await new Scratch().import("schedule", sheet("30 Aug,2:30,,A,30"))).toContain(
      "before or after noon?",
    );
  });

  test.each(["on", "onwards"])('"17:15 %s" is a start', async (word) => {
    const scratch = new Scratch();
    await scratch.import("schedule", sheet(`30 Aug,17:15 ${word},,Boat trip,30`));
    expect(scratch.field("schedule", "start")).toEqual(["2030-08-30 17:15"]);
  });

  test("every bad row is named, and not even the speakers are written", async () => {
    const rows = [
      "30 Aug,10:00,Ada,Good,30",
      "1 Sep,10:00,,A,30",
      "30 Aug,25:00,,B,30",
      "30 Aug,10:00,,C,",
      ",10:00,,D,30",
    ];
    const message = await new Scratch().refusal("schedule", sheet(...rows));
    expect(message.match(/Row \d/g)).toEqual(["Row 3", "Row 4", "Row 5", "Row 6"]);
  });

  test("a duration that does not fit the end is a question", async () => {
    const scratch = new Scratch();
    await scratch.answer("schedule", sheet("30 Aug,10:00-11:00,,E,30"), {
      "does not fit their end": "duration",
    });
    expect(scratch.field("schedule", "minutes")).toEqual([30]);
  });

  test("a time that the clocks skip is a bad row", async () => {
    const scratch = new Scratch({ event: { ...EVENT, timeZone: "Europe/Berlin", days: ["2030-03-31"] } });
    expect(await scratch.refusal("schedule", sheet("31 Mar,02:30,,A,30"))).toContain("clocks go forward");
  });

  test("the edition needs a zone and days", async () => {
    expect(
      await new Scratch({ event: { name: "Test" } }).refusal("schedule", sheet("30 Aug,10:00,,A,30")),
    ).toContain('"timeZone" and "days"');
  });
});

describe("a schedule's speakers", () => {
  test("those not yet known are added, and the known are left as they are, even under --replace", async () => {
    const known = [
      { id: "a", name: "Ada One" },
      { id: "z", name: "Zed" },
    ];
    const scratch = new Scratch({ speakers: [...known, { id: "s", name: "Stand-in", sample: true }] });
    await scratch.import(
      "schedule",
      sheet("30 Aug,10:00,ada one & Ben Two,A,30", "30 Aug,11:00,Ben Two,B,30"),
      { replace: true },
    );
    expect(scratch.json("speakers")).toEqual([...known, { id: "ben-two", name: "Ben Two" }]);
    expect(scratch.field("schedule", "speakers")).toEqual([["a", "ben-two"], ["ben-two"]]);
  });

  test("numbered columns add up, and a name that two share must be typed as an id", async () => {
    const scratch = new Scratch({
      speakers: [
        { id: "a1", name: "Ada" },
        { id: "a2", name: "Ada" },
      ],
    });
    const header = "Start,Minutes,Topic,Speaker 1,Speaker 2";
    expect(await scratch.refusal("schedule", csv(header, "30 Aug 10:00,30,A,Ada,Ben"))).toContain(
      '"a1" or "a2"',
    );
    await scratch.import("schedule", csv(header, "30 Aug 10:00,30,A,a2,Ben"));
    expect(scratch.field("schedule", "speakers")).toEqual([["a2", "ben"]]);
  });

  test("a pause without a speaker is a break", async () => {
    const scratch = new Scratch();
    await scratch.import(
      "schedule",
      sheet("30 Aug,13:00,-,Lunch break,30", "30 Aug,14:00,Ada,Break,30", "30 Aug,15:00,,Posters,30"),
    );
    expect(scratch.field("schedule", "kind")).toEqual(["break", undefined, undefined]);
  });
});

describe("importing a schedule again", () => {
  const FIRST = sheet(
    "30 Aug,10:00,Ada,Keynote,30",
    "30 Aug,11:00,Ben,Workshop,30",
    "31 Aug,11:00,Ben,Workshop,30",
  );
  async function again(next: string): Promise<Scratch> {
    const scratch = new Scratch();
    await scratch.import("schedule", FIRST);
    await scratch.import("schedule", next);
    expect(scratch.field("schedule", "id")).toEqual(["keynote", "workshop", "workshop-2"]);
    return scratch;
  }

  test("a moved talk keeps its address", async () => {
    const scratch = await again(
      sheet("31 Aug,09:00,Cy,KEYNOTE,30", "31 Aug,15:00,Ben,Workshop,30", "30 Aug,11:00,Ben,Workshop,30"),
    );
    expect(scratch.field("schedule", "start")).toEqual([
      "2030-08-31 09:00",
      "2030-08-30 11:00",
      "2030-08-31 15:00",
    ]);
  });

  test("a renamed talk keeps its address", async () => {
    expect((await again(FIRST.replace("Keynote", "Trust"))).field("schedule", "topic")[0]).toBe("Trust");
  });

  test("an id matches when all else has changed", async () => {
    const scratch = await again(csv("ID,Start,Topic,Duration", "workshop-2,30 Aug 16:00,Keynote,20"));
    expect(scratch.json("schedule")[2]).toMatchObject({ topic: "Keynote", minutes: 20, speakers: ["ben"] });
  });

  test("an ambiguous match stops the import", async () => {
    const scratch = await again(FIRST);
    expect(await scratch.refusal("schedule", FIRST.replaceAll("11:00", "12:00"))).toMatch(
      /Row 3, Row 4: .*ambiguous.*"workshop" or "workshop-2".*"ID" column/,
    );
  });

  test("breaks that all move are no reason to stop", async () => {
    const scratch = new Scratch();
    const breaks = sheet("30 Aug,11:00,,Break,15", "30 Aug,15:00,,Break,15");
    await scratch.import("schedule", breaks);
    await scratch.import("schedule", breaks.replaceAll(":00", ":30"));
    expect(scratch.field("schedule", "start")).toEqual(["2030-08-30 11:30", "2030-08-30 15:30"]);
  });

  test("fields added by hand stay, and only a status that says so ends a cancellation", async () => {
    const lunch = {
      id: "x",
      topic: "Lunch",
      start: "2030-08-30T07:00Z",
      minutes: 30,
      kind: "Social",
      room: "Roof",
    };
    const scratch = new Scratch({ schedule: [{ ...lunch, status: "cancelled" }] });
    await scratch.import("schedule", csv("Start,Topic,Duration,Room,Status", "30 Aug 13:00,Lunch,30,,"));
    expect(scratch.json("schedule")).toEqual([{ ...lunch, status: "cancelled" }]);
    await scratch.import("schedule", csv("Start,Topic,Duration,Status", "30 Aug 13:00,Lunch,30,Confirmed"));
    expect(scratch.json("schedule")).toEqual([lunch]);
  });
});
