import { describe, expect, test } from "@jest/globals";
import { csv, type Options, Scratch, sessionLines } from "./scratch";
import { workbook } from "./workbook";

const FIRST_DAY = { set: { date: "2030-08-30" } };

async function sessionsOf(sheet: string | Uint8Array, options?: Options): Promise<string[]> {
  const scratch = new Scratch();
  await scratch.import("schedule", sheet, options);
  return sessionLines(scratch);
}

describe("a list of sessions", () => {
  test("on a twelve-hour clock runs into the afternoon, and ends with a row that says so", async () => {
    const sheet = csv(
      "Friday 30 August",
      "Time,Session",
      "11:30,Talk",
      "Afternoon talks,",
      "12:30,Lunch",
      "1:30,Posters",
      "5:00,End",
    );
    expect(await sessionsOf(sheet)).toEqual([
      "30 11:30 | 60 | Talk",
      "30 12:30 | 60 | Lunch",
      "30 13:30 | 210 | Posters",
    ]);
  });

  test("with each date typed once keeps it for the rows under it, into the night", async () => {
    const scratch = new Scratch();
    await scratch.import(
      "schedule",
      csv(
        "Date,Time,Details",
        "30-Aug,23:00-23:30,A",
        ",00:30-01:00,B",
        "31-Aug,10:00-11:00,C",
        ",12:30-01:30,D",
      ),
    );
    expect(sessionLines(scratch)).toEqual([
      "30 23:00 | 30 | A",
      "31 00:30 | 30 | B",
      "31 10:00 | 60 | C",
      "31 12:30 | 60 | D",
    ]);
    expect(scratch.field("schedule", "day")).toEqual([undefined, "2030-08-30", undefined, undefined]);
  });

  test("with start times only ends each at the next in its room, or at one for all rooms", async () => {
    const sheet = csv(
      "Time,Room,Title",
      "10:00,A,One",
      "10:00,B,Two",
      "10:20,A,Three",
      "11:00,,Lunch",
      "12:00,B,Four",
    );
    expect(await sessionsOf(sheet, { set: { date: "30 Aug", duration: "15" } })).toEqual([
      "30 10:00 | 20 | One | A",
      "30 10:00 | 60 | Two | B",
      "30 10:20 | 40 | Three | A",
      "30 11:00 | 60 | Lunch",
      "30 12:00 | 15 | Four | B",
    ]);
  });

  test.each(["Second day", "DAY TWO", "Workshops on Saturday", "Day 2 - Workshops", "Main track 31 August"])(
    "has %s as the heading of a day",
    async (heading) => {
      const sheet = csv("Trial congress 30-31 August", "Time,Title", `${heading},`, "10:00-11:00,A");
      expect(await sessionsOf(sheet)).toEqual(["31 10:00 | 60 | A"]);
    },
  );

  test("takes no day from a title that gives them all", async () => {
    const sheet = csv('"Trial congress, 30-31 August 2030"', "Time,Title", "10:00-11:00,A");
    expect(await new Scratch().refusal("schedule", sheet)).toContain("--set date=");
  });

  test("under the heading of a day that the edition lacks is refused, not put on the day before", async () => {
    const sheet = csv("Time,Title", "Day 2,", "10:00-11:00,A", "Day 3: Monday 2 September,", "10:00-11:00,B");
    expect(await new Scratch().refusal("schedule", sheet)).toMatch(/Row 5: .*not one of the edition's days/);
  });

  test.each([
    ["snake case", csv("session_title,start_time,end_time,speaker_name", "A,10:00,10:30,Ada Example")],
    ["a name beside a title", csv("name,title,from,to", "Ada Example,A,10h00,10h30")],
    ["a time over two columns", csv("Time,,Event,Presenter", "10:00,10:30,A,Ada Example")],
    [
      "a session's name beside the talk's",
      csv("Session name,Talk title,Time,Speaker", "Morning,A,10:00-10:30,Ada Example"),
    ],
    ["a post under Title", csv("Time,Speaker,Title,Topic", "10:00-10:30,Ada Example,Professor,A")],
    ["a length under Time", csv("Start,Time,Title,Speaker", "10:00,30 min,A,Ada Example")],
    ["a number under Speaker", csv("Time,Title,Speaker,Authors", "10:00-10:30,A,4101,Ada Example")],
    ["a name in parts", csv("Time,Title,FirstName,LastName", "10:00-10:30,A,Ada,Example")],
    ["Spanish headers", csv("Hora;Título;Ponente", "10:00 a 10:30;A;Ada Example")],
    [
      "a Markdown table",
      csv(
        "| Time | Event | Who |",
        "|---|---|---|",
        "| **10:00 am – 10:30 am** | <i>A</i> | Ada Example (moderator) |",
      ),
    ],
    [
      "a calendar's columns",
      csv(
        "Subject,Start Date,Start Time,End Date,End Time,Speakers",
        "A,08/30/2030,10:00 AM,08/30/2030,10:30 AM,Ada Example",
      ),
    ],
    [
      "pretalx's columns",
      csv(
        "Proposal title,Proposal state,Speaker IDs,Speaker names,Start,Start (date),Start (time),Duration",
        "A,confirmed,X1,Ada Example,2030-08-30T06:00:00+02:00,2030-08-30,06:00,30",
        "B,rejected,X2,Ben Sample,,,,30",
      ),
    ],
    [
      "rows that are not public",
      csv(
        "Title,Time,Speaker,Published,Deleted",
        "A,10:00-10:30,Ada Example,Y,",
        "B,11:00-11:30,Ben Sample,N,",
        "C,12:00-12:30,Cy Trial,Y,yes",
      ),
    ],
  ])("with %s is read", async (_, sheet) => {
    expect(await sessionsOf(sheet, FIRST_DAY)).toEqual(["30 10:00 | 30 | A | ada-example"]);
  });

  test("with a row for each speaker makes one session, and gives each their details", async () => {
    const scratch = new Scratch();
    const rows = [
      "9,Panel,30 Aug 2030 10:00 AM,30,Ada,Example,Dean,Writes.",
      "9,Panel,30 Aug 2030 10:00 AM,30,Ben,Sample,,",
    ];
    await scratch.import(
      "schedule",
      csv("Session Id,Title,Scheduled At,Scheduled Duration,FirstName,LastName,TagLine,Bio", ...rows),
    );
    expect(sessionLines(scratch)).toEqual(["30 10:00 | 30 | Panel | ada-example+ben-sample"]);
    expect(scratch.json("speakers")[0]).toEqual({
      id: "ada-example",
      name: "Ada Example",
      title: "Dean",
      bio: "Writes.",
    });
  });

  test("of speakers alone takes its title from --set, and keeps its breaks", async () => {
    const sheet = csv(
      "Time,Resource Person",
      "11.30 AM to 12.00 Noon,Ada Example",
      "12.00 Noon – 1.00 PM,Lunch",
    );
    expect(await new Scratch().refusal("schedule", sheet, FIRST_DAY)).toContain("--set topic=");
    expect(await sessionsOf(sheet, { set: { ...FIRST_DAY.set, topic: "Talk" } })).toEqual([
      "30 11:30 | 30 | Talk | ada-example",
      "30 12:00 | 60 | Lunch",
    ]);
  });

  test("names a column that is passed over though it holds times", async () => {
    const sheet = csv("Start,Minutes,Title,Doors", "10:00,30,A,10:45");
    expect(await new Scratch().import("schedule", sheet, FIRST_DAY)).toContain(
      '"Doors" (column D): "10:45". It might be end',
    );
  });
});

describe("a grid", () => {
  test("has a room in each column, and each day may have its own", async () => {
    const scratch = new Scratch();
    await scratch.import(
      "schedule",
      csv(
        "Time,Hall A,Curie",
        "Day 1,,",
        '10:00-10:30,"Sound\nAda Example",Rain',
        "10:30-11:00,Coffee break,",
        "11:00-12:00,Keynote,Keynote",
        "Day 2,,",
        "Time,Main,Side",
        '10:00-10:30,"Session 1\nMachine Learning\nChair: Dee Mock",Boats',
      ),
    );
    expect(sessionLines(scratch)).toEqual([
      "30 10:00 | 30 | Sound | ada-example | Hall A",
      "30 10:00 | 30 | Rain | Curie",
      "30 10:30 | 30 | Coffee break",
      "30 11:00 | 60 | Keynote",
      "31 10:00 | 30 | Session 1: Machine Learning | Main",
      "31 10:00 | 30 | Boats | Side",
    ]);
    expect(scratch.field("schedule", "chairs")[4]).toEqual(["Dee Mock"]);
  });

  test("may have a day in each column, and ends a session at the next row", async () => {
    expect(await sessionsOf(csv(",30 Aug,31 Aug", "9:00,A,B", "10:00,C,", "11:00,,"))).toEqual([
      "30 09:00 | 60 | A",
      "31 09:00 | 60 | B",
      "30 10:00 | 60 | C",
    ]);
  });

  test("may have the speakers in a row under the titles", async () => {
    const sheet = csv("Time,Room 1,Room 2", "9:00-9:30,One,Two", ",Ada Example,Ben Sample");
    expect(await sessionsOf(sheet, FIRST_DAY)).toEqual([
      "30 09:00 | 30 | One | ada-example | Room 1",
      "30 09:00 | 30 | Two | ben-sample | Room 2",
    ]);
  });

  test("is not seen in a list whose headers are in another language", async () => {
    const sheet = csv("Godzina,Tytuł,Prelegent", "10:00-11:00,Witaj,Jan Przykład");
    expect(await new Scratch().refusal("schedule", sheet, FIRST_DAY)).toContain("--column topic=B");
  });
});

test("a workbook's sheets are all read where each has a date of its own", async () => {
  const sheets = ["30 Aug", "31 Aug"].map((date, at) => ({
    name: `Sheet${at}`,
    rows: [
      ["Date", "Time", "Title"],
      [date, "10:00-11:00", "A_x000D_"],
    ],
  }));
  expect(await sessionsOf(workbook(sheets))).toEqual(["30 10:00 | 60 | A", "31 10:00 | 60 | A"]);
});

describe("what programmes have in their cells", () => {
  async function sessions(...rows: string[]): Promise<string[]> {
    const scratch = new Scratch();
    await scratch.import("schedule", csv(...rows));
    return sessionLines(scratch);
  }

  test('one "PM" serves both ends, and "TBA" may have a remark', async () => {
    expect(
      await sessions("Date,Time,Title", "30 Aug,06:00 - 09:00 PM,Posters", "30 Aug,TBA (evening),Dinner"),
    ).toEqual(["30 18:00 | 180 | Posters"]);
  });

  test("a break in the foyer ends the talk in the hall", async () => {
    const rows = [
      "30 Aug 9:00,One,Hall",
      "30 Aug 10:00,Coffee,Foyer",
      "30 Aug 10:30,Two,Hall",
      "30 Aug 11:00,End,",
    ];
    expect(await sessions("Start,Title,Room", ...rows)).toEqual([
      "30 09:00 | 60 | One | Hall",
      "30 10:00 | 30 | Coffee | Foyer",
      "30 10:30 | 30 | Two | Hall",
    ]);
  });

  test("a grid in Markdown loses its marks, and a cell may lead with its speaker", async () => {
    const row =
      "| 30 Aug 9:00-10:00 | **On** [maps](https://example.org/m)<br>Ada Example | Dr. Ben Sample<br>On 2**3 and 4**5 |";
    expect(await sessions("| Time | Room 1 | Room 2 |", "|--|--|--|", row)).toEqual([
      "30 09:00 | 60 | On maps | ada-example | Room 1",
      "30 09:00 | 60 | On 2**3 and 4**5 | dr-ben-sample | Room 2",
    ]);
  });

  test("a row with a session's id and nothing but a speaker adds them to it, unless it is left out", async () => {
    const header = "Session Id,Title,Status,Scheduled At,Scheduled Duration,FirstName,LastName";
    const rows = [
      "1,One,Accepted,2030-08-30 10:00,45,Ada,One",
      "1,,,,,Ben,Two",
      "2,Two,Declined,,,Cy,Three",
      "2,,,,,Di,Four",
    ];
    expect(await sessions(header, ...rows)).toEqual(["30 10:00 | 45 | One | ada-one+ben-two"]);
  });

  test.each([
    ["Date,Time,Title", '"Monday, 30 August",9:00-10:00,One'],
    ["Day,Date,Time,Title", "Monday,30 August,9:00-10:00,One"],
    ["Time,Title", "Monday 30 August,", "9:00-10:00,One"],
    ["Time,Title", "Mon 30 Aug 9:00-10:00,One"],
  ])("a weekday that is not the date's is named: %s / %s", async (...rows) => {
    const reportOf = (sheet: string): Promise<string> => new Scratch().import("schedule", sheet);
    expect(await reportOf(csv(...rows))).toContain("is read as 2030-08-30, which is a Friday");
    expect(await reportOf(csv(...rows).replace("Mon", "Fri"))).not.toContain("which is a");
  });
});
