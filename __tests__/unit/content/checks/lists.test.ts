import { expect, test } from "@jest/globals";
import { check, EVENT, messages, SITE, TALK } from "../content-folder";

const DATE = { id: "due", label: "Papers are due", date: "2030-06-15 AoE" };
const FEE = { category: "Student", price: 5, period: "Early", until: "2030-07-01" };
const PAPER = { id: 1, title: "A paper", authors: ["Ada Example"], session: "talk" };

test("good lists give no message", async () => {
  expect(
    await messages({
      "2030/dates.json": [
        DATE,
        { id: "week", label: "Workshops", date: "2030-08-01", until: "2030-08-01", was: "2030-07-01 10:00" },
      ],
      "2030/fees.json": [FEE, { ...FEE, category: "Other" }, { ...FEE, period: "Late", until: undefined }],
      "2030/sponsors.json": [{ name: "Example Trust" }],
      "2030/schedule.json": [{ ...TALK, track: "Health", chairs: ["Ben Sample"] }],
      "2030/papers.json": [PAPER],
      "2030/committee.json": [{ name: "Ada Example", group: "Reviewers" }],
    }),
  ).toEqual([]);
});

test.each([
  [
    "dates",
    [{ ...DATE, date: "15/06/2030" }],
    'error: "date" is "15/06/2030", but must be a date like "2030-06-15", "2030-06-15 18:00" or "2030-06-15 AoE".',
  ],
  ["dates", [{ ...DATE, date: "2030-02-30 AoE" }], "but the calendar has no such day."],
  ["dates", [{ ...DATE, until: "2030-06-01" }], 'error: "until" is not after "date".'],
  ["dates", [{ ...DATE, was: DATE.date }], 'warning: "was" is the same as "date".'],
  ["dates", [DATE, { ...DATE, id: "DUE" }], 'error: "id" is "DUE", which the entry on line 3 has already'],
  ["fees", [FEE, FEE], 'error: "Student" has a price for this period already, on line 2.'],
  [
    "fees",
    [FEE, { ...FEE, category: "Other", until: "2030-07-02" }],
    'error: The period "Early" ends at another time on line 2.',
  ],
  [
    "sponsors",
    [{ name: "A" }, { name: "a" }],
    "warning: This sponsor is in the same tier already, on line 3.",
  ],
  ["sponsors", [{ name: "A", logo: "a.png" }], 'error: "logo" names "a.png", which is not in 2030/.'],
  [
    "papers",
    [PAPER],
    'error: "session" names "talk", which is not in schedule.json. Add the session there first.',
  ],
  ["committee", [{ name: "Ada Example" }], 'error: "role" is missing. Add "role" to this entry.'],
])("a mistake in %s is named: %j", async (list, entries, message) => {
  expect(await messages({ [`2030/${list}.json`]: entries })).toEqual([expect.stringContaining(message)]);
});

test.each([
  [
    { actions: [{ label: "Submit", url: "/contact/", opens: "2030-06-02", closes: "2030-06-01" }] },
    "this button would never show",
  ],
  [
    { timeZone: undefined, announcementUntil: "2030-06-01 10:00" },
    'this edition has no "timeZone" to read it in',
  ],
  [{ venue: { name: "Hall" } }, 'counts as online because it has no "attendance"'],
  [{ attendance: "Hybrid" }, '"attendance" is "hybrid", but the site cannot say where.'],
])("a mistake in event.json is named: %j", async (fields, message) => {
  expect(await messages({ "2030/event.json": { ...EVENT, ...fields } })).toEqual([
    expect.stringContaining(message),
  ]);
});

test("the placeholders of every list count in the launch checklist", async () => {
  const { standIns } = await check({
    "2030/dates.json": [{ ...DATE, sample: true }],
    "2030/fees.json": [{ ...FEE, sample: true }],
    "2030/papers.json": [{ ...PAPER, session: undefined, sample: true }],
    "2030/sponsors.json": [{ name: "Example Trust", url: "https://example.org/" }],
  });
  expect(standIns.map(({ name }) => name)).toEqual([
    "Papers are due",
    "Student",
    "A paper",
    "https://example.org/",
  ]);
});

test.each([
  [{ "ambassadors.found.few": "{count} pronađena" }, []],
  [{ "ambassadors.found.one": "Un embajador" }, []],
  [
    { "ambassadors.found.other": "{número} embajadores" },
    [expect.stringContaining("holds {número}, which the site does not fill in")],
  ],
  [
    { "ambassadors.fuond.other": "{count}" },
    [expect.stringContaining('Did you mean "ambassadors.found.other"?')],
  ],
])("words.json with %j", async (words, expected) => {
  expect(await messages({ "words.json": words })).toEqual(expected);
});

test("a language is given by its code", async () => {
  expect(await messages({ "site.json": { ...SITE, language: "Spanish" } })).toEqual([
    expect.stringContaining('"language" is "Spanish", but must be the code of a language'),
  ]);
});
