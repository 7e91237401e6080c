import { describe, expect, test } from "@jest/globals";
import { check, EVENT, messages, TALK } from "../content-folder";

const SPEAKERS = [{ id: "rahim-k", name: "Rahim Example" }];

const withSessions = (sessions: object[], event: object = {}): Promise<string[]> =>
  messages({
    "2030/event.json": { ...EVENT, ...event },
    "2030/speakers.json": SPEAKERS,
    "2030/schedule.json": sessions.map((fields, id) => ({ ...TALK, id, ...fields })),
  });

test.each(["rahim", "Rahim-K", "Rahim Example"])("the unknown speaker %j gets a guess", async (id) => {
  expect(await withSessions([{ speakers: [id] }])).toEqual([
    `error: "speakers" names "${id}", who is not in speakers.json. Did you mean "rahim-k"? Otherwise add the speaker there first.`,
  ]);
});

test("ids are unique whatever their case, even beside another fault", async () => {
  expect(await withSessions([{ id: "a", minutes: 0 }, { id: "A" }])).toEqual([
    'error: "minutes" is 0, but must be at least 1. Correct it.',
    'error: "id" is "A", which the entry on line 3 has already (letter case does not count). Give this entry an id of its own, or remove it if it is a copy.',
  ]);
});

test("thousands of mistakes are all reported", async () => {
  const many = Array.from({ length: 5000 }, (_, id) => id);
  const { problems } = await check({
    "2030/speakers.json": many.map((id) => ({ id: `speaker-${id}`, name: "A" })),
    "2030/schedule.json": many.map((id) => ({ ...TALK, id, room: "A", speakers: [`nobody-${id}`] })),
  });
  expect(problems).toHaveLength(5000 + 4999);
});

describe("a session's day", () => {
  test("is its date in the edition's zone", async () => {
    expect(await withSessions([{ start: "2030-08-29T23:00Z" }, { start: "2030-08-31T22:30Z" }])).toEqual([
      'error: "start" falls on 2030-09-01, which is not one of the edition\'s days (2030-08-30 and 2030-08-31). Correct it, or add the day to "days" in event.json. For a session after midnight, add "day": "2030-08-31".',
    ]);
  });

  test("may be the evening before, but no day further off", async () => {
    const starts = ["2030-09-01 00:30", "2031-08-31 10:00"];
    expect(await withSessions(starts.map((start) => ({ start, day: "2030-08-31" })))).toEqual([
      'error: "start" falls on 2031-08-31, more than a day from its "day", 2030-08-31. Correct one of the two.',
    ]);
  });

  test("needs a zone and days", async () => {
    expect(await withSessions([{}], { timeZone: null, days: [] })).toEqual([
      expect.stringContaining('error: "timeZone" is missing, and an edition with a schedule needs it.'),
      expect.stringContaining('error: "days" is missing, and an edition with a schedule needs it.'),
    ]);
  });

  test("is listed once and in order", async () => {
    expect(await withSessions([], { days: ["2030-08-31", "2030-08-30", "2030-08-30"] })).toEqual([
      'error: "days" has "2030-08-30" after "2030-08-31". List the days in order, earliest first.',
      'error: "days" has "2030-08-30" twice. Remove one.',
    ]);
  });
});

test("a time that the clocks skip is an error, and one that they repeat a warning", async () => {
  const starts = ["2030-03-31 02:30", "2030-03-31 03:00", "2030-10-27 02:30", "2030-10-27 02:30+01:00"];
  expect(
    await withSessions(
      starts.map((start) => ({ start })),
      { days: ["2030-03-31", "2030-10-27"] },
    ),
  ).toEqual([
    'error: "start" is "2030-03-31 02:30", but the clocks in Europe/Berlin skip that time when they go forward. Give a time before or after the change.',
    'warning: "start" is "2030-10-27 02:30", which comes twice in Europe/Berlin when the clocks go back. Write "2030-10-27 02:30+02:00" for the first or "2030-10-27 02:30+01:00" for the second.',
  ]);
});

describe("sessions that overlap", () => {
  test.each([
    [{ room: "Hall" }, 'in the room "Hall"'],
    [{ speakers: ["rahim-k"] }, 'for the speaker "rahim-k"'],
  ])("with %j are a warning", async (shared, cause) => {
    expect(await withSessions([shared, { ...shared, start: "2030-08-30T08:44Z" }])).toEqual([
      `warning: "start" makes this session overlap the one on line 5 ${cause}. Move or shorten one of them.`,
    ]);
  });

  test.each([{ room: "Other" }, { start: "2030-08-30 10:45" }, { status: "cancelled" }])(
    "are none with %j",
    async (fields) => {
      expect(await withSessions([{ room: "Hall" }, { room: "Hall", ...fields }])).toEqual([]);
    },
  );

  test.each([
    { kind: "Poster" },
    { track: "Posters [featuring AI]" },
    { kind: "Demos" },
    { room: "Sala de pósters" },
  ])("are none where both are on display, with %j", async (fields) => {
    const poster = { room: "Hall", speakers: ["rahim-k"], ...fields };
    expect(await withSessions([poster, poster])).toEqual([]);
  });

  test("are none for a poster in the room of a reception, but one where its author speaks elsewhere", async () => {
    const poster = { room: "Hall", kind: "Poster", speakers: ["rahim-k"] };
    expect(await withSessions([{ room: "Hall", kind: "Reception" }, poster])).toEqual([]);
    expect(await withSessions([{ room: "Lab", speakers: ["rahim-k"] }, poster])).toEqual([
      expect.stringContaining('for the speaker "rahim-k"'),
    ]);
  });
});

describe("registration", () => {
  const at = (now: string, fields: object, event: object = EVENT): Promise<string[]> =>
    messages(
      { "2030/event.json": { ...event, registration: { url: "https://example.com", ...fields } } },
      now,
    );

  test("is a warning once the last day is over in the edition's zone, until it is closed", async () => {
    expect(await at("2030-08-31T21:59Z", {})).toEqual([]);
    expect(await at("2030-08-31T22:00Z", {})).toEqual([
      'warning: The congress ended on 2030-08-31, but "registration" is still open. Set its "closes" to a time that has passed, like "2030-08-31 00:00", or start the next edition.',
    ]);
    expect(await at("2030-08-31T22:00Z", { closes: "2030-08-31 00:00" })).toEqual([]);
  });

  test("closes after it opens", async () => {
    expect(await at("2030-01-01", { opens: "2030-06-01 09:00", closes: "2030-05-01 09:00" })).toEqual([
      'error: "closes" is not after "opens", so registration would never be open. Correct one of the two.',
    ]);
  });

  test("needs a zone for a time without an offset", async () => {
    expect(
      await at("2030-01-01", { opens: "2030-06-01T09:00Z", closes: "2030-07-01 09:00" }, { name: "A" }),
    ).toEqual([
      'error: "closes" is "2030-07-01 09:00", but this edition has no "timeZone" to read it in. Add "timeZone" to this file.',
    ]);
  });
});

test.each([
  ["runs into lunch", { start: "2030-08-30 11:45" }, 1],
  ["starts before lunch is over", { start: "2030-08-30 12:45" }, 1],
  ["ends as lunch begins", { start: "2030-08-30 11:15" }, 0],
  ["is given over lunch", { start: "2030-08-30 12:10" }, 0],
  ["is a workshop that spans lunch", { start: "2030-08-30 09:00", minutes: 480 }, 0],
])("a talk that %s", async (_, fields, warnings) => {
  const lunch = { topic: "Lunch", kind: "break", start: "2030-08-30 12:00", minutes: 60 };
  const found = await withSessions([lunch, { room: "Hall", ...fields }]);
  expect(found.filter((message) => message.includes("a break"))).toHaveLength(warnings);
});
