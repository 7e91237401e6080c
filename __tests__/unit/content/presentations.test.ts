import { expect, test } from "@jest/globals";
import { check } from "./content-folder";
import { listPresentations, presentationStart } from "../../../src/content/lists/presentations";
import { EVENT } from "../import/scratch";

const schedule = [
  { id: "oral", topic: "Oral", start: "2030-08-30 10:00", minutes: 60 },
  { id: "late", topic: "Posters", start: "2030-08-30 23:30", minutes: 90 },
];

/** What check says of papers that have one presentation each. */
async function messagesFor(...presentations: object[]): Promise<string[]> {
  const papers = presentations.map((each, at) => ({
    id: `${at}`,
    title: "Owls",
    authors: [],
    presentations: [each],
  }));
  const { problems } = await check({
    "2030/event.json": EVENT,
    "2030/schedule.json": schedule,
    "2030/papers.json": papers,
  });
  return problems
    .filter(({ field }) => field?.includes("presentations"))
    .map((each) => `${each.severity}: ${each.message}`);
}

test("a time within the session passes, with or without its date, and past midnight", async () => {
  const starts = ["10:00", "2030-08-30 10:59", "2030-08-30T04:15Z"].map((start) => ({
    session: "oral",
    start,
  }));
  expect(await messagesFor(...starts, { session: "late", start: "0:15" })).toEqual([]);
  expect(presentationStart("00:15", Date.parse("2030-08-30T23:30Z"), "UTC")).toBe(
    Date.parse("2030-08-31T00:15Z"),
  );
});

test.each(["09:59", "11:00", "2030-08-31 10:15"])("the time %s is outside the session", async (start) => {
  expect(await messagesFor({ session: "oral", start })).toEqual([
    expect.stringMatching(/^warning: .*runs from 2030-08-30 10:00 to 11:00/),
  ]);
});

test("a board is given twice only within one session", async () => {
  const [oral, late] = [
    { session: "oral", board: "P-1" },
    { session: "late", board: "p-1" },
  ];
  expect(await messagesFor(oral, late)).toEqual([]);
  expect(await messagesFor(oral, { ...late, session: "oral" })).toEqual([
    expect.stringMatching(/^warning: The paper on line 2 has the board "p-1"/),
  ]);
});

test("a session that is missing and a time that is none are errors", async () => {
  expect(await messagesFor({ session: "orl" }, { session: "oral", start: "soon" })).toEqual([
    expect.stringMatching(/^error: .*not in schedule.json/),
    expect.stringMatching(/^error: .*a time like "10:15"/),
  ]);
});

test('"session" is one more presentation, unless the list has it', () => {
  const presentations = [{ session: "late", board: "1" }];
  expect(listPresentations({ session: "oral", presentations })).toEqual([
    { session: "oral" },
    ...presentations,
  ]);
  expect(listPresentations({ session: "late", presentations })).toEqual(presentations);
});
