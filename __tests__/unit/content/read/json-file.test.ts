import { describe, expect, test } from "@jest/globals";
import { LIMITS } from "../../../../src/content/limits";
import { ProblemList } from "../../../../src/content/problem";
import { identify, readJsonFile } from "../../../../src/content/read/json-file";
import { check, EVENT, inMemory, messages, TALK } from "../content-folder";

const read = (file: string, text: unknown): unknown =>
  readJsonFile(inMemory({ [file]: text }), file, identify(file).kind, new ProblemList()).value;

describe("a file as people save it", () => {
  const clean = JSON.stringify([TALK], undefined, 2);

  test.each([
    ["a byte-order mark", `\uFEFF${clean}`],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["no-break spaces to indent", clean.replaceAll("  ", "\u00A0\u00A0")],
    ["trailing commas", clean.replace("45", "45,").replace("}", "},")],
    ["comments", `// "[[[\n/* [ */${clean}`],
    ["spaces round values", [{ ...TALK, topic: " A talk\u00A0\u200B", id: " talk " }]],
    ["invisible characters", [{ ...TALK, topic: "\u001B[32mA talk\u001B[0m\0" }]],
    ["a number in quotes", [{ ...TALK, minutes: " 45" }]],
    ["blank optional fields", [{ ...TALK, room: "", day: null, speakers: "", status: " ", sample: null }]],
    ["unknown keys", '[{"__proto__": {"room": "A"}, "$schema": "x", "email": "a",' + clean.slice(5)],
  ])("reads like a clean one with %s", (_, text) => {
    expect(read("2030/schedule.json", text)).toStrictEqual([TALK]);
  });

  test.each(["", " \n", "// later", "null"])("%j is an empty list", (text) => {
    expect(read("2030/speakers.json", text)).toEqual([]);
  });

  test("a number as an id keeps every digit", () => {
    const text = '[{"id": 12345678901234567890123, "name": "A", "university": "B"}]';
    expect(read("2030/ambassadors.json", text)).toMatchObject([{ id: "12345678901234567890123" }]);
  });

  test("is known only in its right place", () => {
    const files = [
      "2030/schedule.json",
      "words.json",
      "2030/files/schedule.json",
      "schedule.json",
      "2030/site.json",
    ];
    expect(files.map(identify)).toEqual([
      { kind: "schedule", year: 2030 },
      { kind: "words" },
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("broken JSON", () => {
  test.each([
    ['[{"name": “A”}]', 'JSON takes only straight double quotes. Replace “ and its partner with ".'],
    ['[{"id": 007}]', '007 is not a number that JSON can read. Put it in quotes: "007".'],
    [
      '[{"name": "A, "role": "B"}]',
      'A quote is missing on this line. Each name and text starts and ends with ".',
    ],
    ['[{"name": "A"}', "A [ is never closed. Add the missing ]."],
    [
      "```json\n[]\n```",
      "The ``` marks of a code block were copied along. Delete each line that starts with them.",
    ],
    [
      "<<<<<<< HEAD\n[]",
      "Git left the marks of a merge conflict here. Keep one version and delete the marked lines.",
    ],
    [
      '[{"photo": "people\\a.jpg"}]',
      "This text holds a \\ that JSON cannot read. In a path write / instead; elsewhere write \\\\.",
    ],
  ])("%j gets one message", async (text, message) => {
    expect(await messages({ "2030/committee.json": text })).toEqual([`error: ${message}`]);
  });

  test("a forgotten comma hides no other problem, and each has its place", async () => {
    const text = '[\r\n  {"name": "A", "role": "B"}\r\n  {"name": "C", "role": 4}\r\n]';
    expect((await check({ "2030/committee.json": text })).problems).toMatchObject([
      { file: "2030/committee.json", line: 3, column: 3, message: "A comma is missing before this." },
      { line: 3, column: 25, field: "[1].role", message: '"role" is 4, but must be a text.' },
    ]);
  });

  test("a key given twice is not settled silently", async () => {
    expect(await messages({ "2030/committee.json": '[{"name": "A", "role": "B", "name": "C"}]' })).toEqual([
      'error: "name" is given twice in one entry. Keep one. If a new entry starts here, put }, { before it.',
    ]);
  });

  test("an export saved as schedule.json is sent to import", async () => {
    expect(await messages({ "2030/schedule.json": { schedule: {} } })).toEqual([
      expect.stringContaining("npm run import -- pretalx"),
    ]);
  });
});

describe("a field", () => {
  test.each([
    [{ topic: undefined }, '"topic" is missing. Add "topic" to this entry.'],
    [{ topic: " " }, '"topic" is empty. Fill it in; it is required.'],
    [{ minutes: "1h" }, '"minutes" is "1h", but must be a whole number. Write it in digits alone, like 45.'],
    [{ minutes: 0 }, '"minutes" is 0, but must be at least 1. Correct it.'],
    [
      { id: "a/b" },
      '"id" is "a/b", but may hold only letters, digits, "-" and "_". Put "-" in place of anything else.',
    ],
    [
      { start: "2030-02-30 10:00" },
      '"start" is "2030-02-30 10:00", but the calendar has no such day. Write year-month-day.',
    ],
    [
      { start: "2030/8/30 10:00" },
      '"start" is "2030/8/30 10:00", but must be a date and time like "2030-08-30 10:00". Did you mean "2030-08-30 10:00"? Otherwise write it in that form.',
    ],
    [
      { status: "canceled" },
      '"status" is "canceled", but must be "cancelled". Did you mean "cancelled"? Otherwise correct it or leave it out.',
    ],
    [
      { topic: undefined, topci: "A" },
      '"topci" is not a known field. Did you mean "topic"? Otherwise remove it.',
    ],
    [
      { slides_URL: "/" },
      '"slides_URL" is not a known field. Did you mean "slidesUrl"? Otherwise remove it.',
    ],
  ])("%j is an error", async (fields, message) => {
    expect(await messages({ "2030/schedule.json": [{ ...TALK, ...fields }] })).toEqual([`error: ${message}`]);
  });

  test.each(["IST", "+06:00", "Asia/Dhakka"])("the zone %j is refused", async (timeZone) => {
    expect(await messages({ "2030/event.json": { ...EVENT, timeZone } })).toEqual([
      expect.stringContaining(`error: "timeZone" is "${timeZone}", but must be a time zone`),
    ]);
  });

  test("an unknown or private one is a warning that never repeats its value", async () => {
    const member = { name: "A", role: "B", phone: "+880 1700 000000", note: "C" };
    expect(await messages({ "2030/committee.json": [member] })).toEqual([
      'warning: "phone" looks like an e-mail or phone field. The site leaves it out, but the repository itself may be public. Remove it from this file.',
      'warning: "note" is not a known field, so the site leaves it out. Remove it, or use one of "name", "role", "group", "section", "affiliation", "photo", "links" or "sample".',
    ]);
  });
});

describe("the limits", () => {
  const members = (length: number): object[] => Array.from({ length }, () => ({ name: "A", role: "B" }));

  test("one text may fill the whole file", () => {
    const name = `A${"\n".repeat(4_000_000)}B`;
    expect(read("2030/committee.json", [{ name, role: "C" }])).toHaveLength(1);
  });

  test("a list may be as long as the limit", async () => {
    expect(await messages({ "2030/committee.json": members(LIMITS.listEntries) })).toEqual([]);
  });

  test.each([
    ["size", " ".repeat(LIMITS.textFileBytes + 1), "This file is 10.1 MB; the limit is 10 MB."],
    ["length", members(LIMITS.listEntries + 1), "This list has 20,001 entries; the limit is 20,000."],
    ["nesting", "[".repeat(100_000), "Brackets are nested more than 20 deep here, which is the limit."],
  ])("a file over the limit of %s is refused by name", async (_, text, message) => {
    expect((await check({ "2030/committee.json": text })).problems).toMatchObject([
      { severity: "error", file: "2030/committee.json", message },
    ]);
  });
});
