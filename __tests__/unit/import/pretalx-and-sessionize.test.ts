import { describe, expect, test } from "@jest/globals";
import { EVENT, Scratch } from "./scratch";

const talk = (title: string, more: object = {}): object => ({
  title,
  date: "2030-06-01T10:00:00+02:00",
  duration: "00:45",
  ...more,
});

function programme(talks: object[], conference: object = { time_zone_name: "Europe/Berlin" }): string {
  const days = [
    { date: "2030-06-01", day_start: "2030-06-01T09:00:00+02:00", rooms: { Hall: talks } },
    { date: "2030-06-02", rooms: [] },
  ];
  return JSON.stringify({ schedule: { conference: { ...conference, days } } });
}

test("an export brings the zone, days, rooms, abstracts and biographies, and drops the old zone's labels", async () => {
  const scratch = new Scratch({ event: { ...EVENT, timeZoneLabel: "BD", timeZoneName: "Bangladesh time" } });
  const persons = [
    { code: "AB", public_name: "Ada", biography: "<p>A <i>dean</i></p>", email: "a@example.org" },
  ];
  await scratch.import(
    "pretalx",
    programme([
      talk("Trust", { guid: "g", type: "Talk", abstract: "Short", description: "<b>Long</b>", persons }),
    ]),
  );
  expect(scratch.json("event")).toEqual({
    name: EVENT.name,
    timeZone: "Europe/Berlin",
    days: ["2030-06-01", "2030-06-02"],
  });
  expect(scratch.json("speakers")).toEqual([{ id: "ada", name: "Ada", bio: "A *dean*", sourceId: "AB" }]);
  expect(scratch.json("schedule")).toEqual([
    {
      id: "trust",
      topic: "Trust",
      start: "2030-06-01 10:00",
      minutes: 45,
      speakers: ["ada"],
      kind: "Talk",
      room: "Hall",
      abstract: "Short\n\n**Long**",
      sourceId: "g",
    },
  ]);
});

test("times already in the edition keep their moments when the zone moves", async () => {
  const scratch = new Scratch({
    event: { ...EVENT, registration: { closes: "2030-05-01 23:00" } },
    schedule: [{ id: "own", topic: "Own", start: "2030-08-30 02:00", minutes: 30 }],
  });
  await scratch.import("pretalx", programme([talk("A")]));
  expect(scratch.json("event")).toMatchObject({
    registration: { closes: "2030-05-01T23:00:00+06:00" },
    days: ["2030-06-01", "2030-06-02", "2030-08-29"],
  });
  expect(scratch.field("schedule", "start")).toEqual(["2030-08-30T02:00:00+06:00", "2030-06-01 10:00"]);
});

test("only the export's own type makes a break", async () => {
  const scratch = new Scratch();
  await scratch.import(
    "pretalx",
    programme([talk("Lunch", { type: "Talk" }), talk("Pause", { type: "Coffee Break" })]),
  );
  expect(scratch.field("schedule", "kind")).toEqual(["Talk", "break"]);
});

describe("an untidy export", () => {
  test("may lack keys and run past midnight", async () => {
    const scratch = new Scratch();
    const talks = [
      talk("Night", { date: "2030-06-02T00:30:00+02:00", persons: null }),
      { title: { en: "Later" }, start: "01:30", end: "02:00", persons: [{ name: "Ada" }, { id: 4 }] },
      talk("Sprint", { duration: "1:02:00" }),
    ];
    expect(await scratch.import("pretalx", programme(talks))).toContain("without a name");
    expect(scratch.json("schedule")).toMatchObject([
      { start: "2030-06-02 00:30", day: "2030-06-01" },
      { topic: "Later", start: "2030-06-02 01:30", day: "2030-06-01", minutes: 30, speakers: ["ada"] },
      { minutes: 26 * 60 },
    ]);
  });

  test.each([
    ["+06:00", "Asia/Dhaka"],
    ["+02:00", "Etc/GMT-2"],
  ])("without a zone name and at %s is in %s", async (offset, timeZone) => {
    const scratch = new Scratch();
    await scratch.import("pretalx", programme([talk("A", { date: `2030-06-01T10:00:00${offset}` })], {}));
    expect([scratch.json("event"), scratch.json("schedule")]).toMatchObject([
      { timeZone },
      [{ start: "2030-06-01 10:00" }],
    ]);
  });

  test("asks for the zone where offsets cannot settle it", async () => {
    const scratch = new Scratch();
    const source = programme([talk("A", { date: "2030-06-01T10:00:00+05:30" })], {});
    expect(await scratch.refusal("pretalx", source)).toContain("--time-zone");
    await scratch.import("pretalx", source, { timeZone: "Asia/Colombo" });
    expect(scratch.json("event")).toMatchObject({ timeZone: "Asia/Colombo" });
  });

  test("keeps the offset of an hour that the clocks show twice", async () => {
    const scratch = new Scratch();
    await scratch.import("pretalx", programme([talk("A", { date: "2030-10-27T02:30:00+01:00" })]));
    expect(scratch.field("schedule", "start")).toEqual(["2030-10-27T02:30:00+01:00"]);
  });

  test("has every unusable session named", async () => {
    const message = await new Scratch().refusal(
      "pretalx",
      programme([talk("A", { duration: null }), talk("B", { date: "soon" }), talk("")]),
    );
    expect(message).toMatch(/Session 1 \("A"\).*length[^]*Session 2 \("B"\).*start[^]*Session 3.*title/);
  });

  test.each([
    ['{ "schedule": ', "broken JSON"],
    ["[]", "not a pretalx or frab"],
    ["Topic,Date", 'a sheet as "schedule"'],
    [programme([]), "no sessions"],
    ["[".repeat(30), "20 deep"],
  ])("%#: gets a plain message when it is none", async (source, message) => {
    expect(await new Scratch().refusal("pretalx", source)).toContain(message);
  });
});

describe("an export's own ids", () => {
  test("are matched first, so a talk and its speaker may change in all else", async () => {
    const scratch = new Scratch();
    await scratch.import("pretalx", programme([talk("Old", { id: 1, persons: [{ id: 5, name: "Ada" }] })]));
    await scratch.import(
      "pretalx",
      programme([
        talk("New", { id: 1, date: "2030-06-01T15:00:00+02:00", persons: [{ id: 5, name: "Ada Two" }] }),
      ]),
    );
    expect(scratch.json("schedule")).toMatchObject([{ id: "old", topic: "New", speakers: ["ada"] }]);
    expect(scratch.json("speakers")).toEqual([{ id: "ada", name: "Ada Two", sourceId: "5" }]);
  });

  test("never merge when they differ", async () => {
    const scratch = new Scratch();
    const forum = (id: number, name: string): object => talk("Forum", { id, persons: [{ id, name }] });
    await scratch.import("pretalx", programme([forum(1, "Jo"), forum(2, "jo")]));
    await scratch.import("pretalx", programme([forum(3, "Jo")]));
    expect(scratch.field("schedule", "id")).toEqual(["forum", "forum-2", "forum-3"]);
    expect(scratch.field("schedule", "speakers")).toEqual([["jo"], ["jo-2"], ["jo-3"]]);
  });

  test("are ignored when several names share one", async () => {
    const scratch = new Scratch();
    const shared = (title: string, name: string): object =>
      talk(title, { id: 9, persons: [{ id: 1, name }] });
    await scratch.import("pretalx", programme([shared("A", "Ada"), shared("B", "Ben"), shared("C", "Ada")]));
    expect(scratch.json("speakers")).toEqual([
      { id: "ada", name: "Ada" },
      { id: "ben", name: "Ben" },
    ]);
    expect(scratch.field("schedule", "sourceId")).toEqual([undefined, undefined, undefined]);
  });

  test("are given to entries typed by hand, whose own fields stay", async () => {
    const own = {
      id: "own",
      topic: "A",
      start: "2030-08-30 10:00",
      minutes: 5,
      speakers: ["h"],
      slidesUrl: "https://example.org/s",
    };
    const scratch = new Scratch({ speakers: [{ id: "h", name: "Host" }], schedule: [own] });
    await scratch.import("pretalx", programme([talk("A", { id: 1, persons: [] })]), { replace: true });
    expect(scratch.json("schedule")).toEqual([
      { ...own, start: "2030-06-01 10:00", minutes: 45, room: "Hall", sourceId: "1" },
    ]);
  });
});

test("entities in a title or a name become their characters", async () => {
  const scratch = new Scratch();
  await scratch.import("pretalx", programme([talk("Q&amp;A", { persons: [{ name: "Zo&euml;" }] })]));
  expect(scratch.json("schedule")).toMatchObject([{ id: "q-a", topic: "Q&A" }]);
  expect(scratch.field("speakers", "name")).toEqual(["Zoë"]);
});

test.each<[unknown, string[] | undefined]>([
  [{}, undefined],
  [null, undefined],
  [{ 0: { name: "Ada" }, 2: { name: "Ben" } }, ["ada", "ben"]],
  [{ id: 1, name: "Ada" }, ["ada"]],
  ["Ada", ["ada"]],
])("persons given as %j are read", async (persons, ids) => {
  const scratch = new Scratch();
  await scratch.import("pretalx", programme([talk("Trust", { persons })]));
  expect(scratch.field("schedule", "speakers")).toEqual([ids]);
});

test("an export brings slides, recordings and other links", async () => {
  const scratch = new Scratch();
  const links = [
    { title: "Code", url: "https://example.org/code" },
    { title: "Recording", url: "https://example.org/v" },
    { title: "Run", url: "javascript:go()" },
  ];
  const attachments = [{ title: "Slides", url: "/media/s.pdf" }];
  await scratch.import(
    "pretalx",
    programme([talk("A", { url: "https://example.org/talk/1", links, attachments })]),
  );
  expect(scratch.json("schedule")).toMatchObject([
    {
      slidesUrl: "https://example.org/media/s.pdf",
      recordingUrl: "https://example.org/v",
      links: [{ label: "Code", url: "https://example.org/code" }],
    },
  ]);
});

test("--replace leaves a break that was added by hand, and every step from the old programme to the new is valid", async () => {
  const scratch = new Scratch({
    speakers: [{ id: "old", name: "Old", sourceId: "1" }],
    schedule: [
      { id: "gone", topic: "Gone", start: "2030-08-31 01:00", minutes: 30, speakers: ["old"], sourceId: "1" },
      { id: "tea", topic: "Tea", start: "2030-08-30 10:00", minutes: 30, kind: "break" },
    ],
    dates: [{ id: "due", label: "Due", date: "2030-05-01 23:00", was: "2030-04-01 AoE" }],
  });
  await scratch.import("pretalx", programme([talk("New", { id: 2, persons: [{ id: 2, name: "Ada" }] })]), {
    replace: true,
  });
  expect([scratch.field("schedule", "id"), scratch.field("speakers", "id")]).toEqual([
    ["tea", "new"],
    ["ada"],
  ]);
  expect(scratch.json("dates")).toMatchObject([{ date: "2030-05-01T23:00:00+06:00", was: "2030-04-01 AoE" }]);
});

describe("an export of Sessionize", () => {
  const session = (id: string, more: object = {}): object => ({
    id,
    title: `Talk ${id}`,
    startsAt: "2030-08-30T10:00:00",
    endsAt: "2030-08-30T10:30:00",
    speakers: [id],
    ...more,
  });
  const allData = (...sessions: object[]): string =>
    JSON.stringify({
      sessions,
      speakers: ["1", "2", "3"].map((id) => ({
        id,
        fullName: `Person ${id}`,
        links: [{ title: "Blog", url: `https://example.org/${id}` }],
        questionAnswers: [{ answerValue: "private" }],
      })),
      questions: [{ id: 5, question: "Slides" }],
      categories: [
        { title: "Session format", items: [{ id: 7, name: "Workshop" }] },
        { title: "Track", items: [{ id: 8, name: "Vision" }] },
      ],
    });

  test("brings kinds, tracks and links, and nothing of what is declined, not placed or private", async () => {
    const scratch = new Scratch();
    const questionAnswers = [{ questionId: 5, answerValue: "https://example.org/s" }];
    const first = session("1", {
      questionAnswers,
      categoryItems: [8, 7],
      liveUrl: "https://example.org/live",
    });
    await scratch.import(
      "sessionize",
      allData(first, session("2", { status: "Declined" }), session("3", { startsAt: null, endsAt: null })),
    );
    expect(scratch.json("schedule")).toMatchObject([
      {
        kind: "Workshop",
        track: "Vision",
        joinUrl: "https://example.org/live",
        slidesUrl: "https://example.org/s",
      },
    ]);
    expect(scratch.json("speakers")).toMatchObject([
      { name: "Person 1", links: [{ label: "Blog" }] },
      { name: "Person 3" },
    ]);
    expect(scratch.everything()).not.toContain("private");
  });

  test("has its times read in UTC where they say so, or else in --time-zone", async () => {
    const scratch = new Scratch();
    await scratch.import(
      "sessionize",
      allData(
        session("1"),
        session("2", { startsAt: "2030-08-30T10:00:00Z", endsAt: "2030-08-30T10:30:00Z" }),
      ),
      { timeZone: "Europe/Paris" },
    );
    expect(scratch.field("schedule", "start")).toEqual(["2030-08-30 14:00", "2030-08-30 16:00"]);
  });

  test("in another of its views says which to take", async () => {
    expect(await new Scratch().refusal("sessionize", '[{ "groupName": "All", "sessions": [] }]')).toContain(
      "/view/All",
    );
  });
});

test("talks that the first release knew by their guid alone are found again, even with a new guid and time", async () => {
  const guid = (digit: number): string => `${digit}0000000-0000-5000-8000-000000000000`;
  const old = { start: "2030-06-01 10:00", minutes: 45, speakers: ["ada"], room: "Hall" };
  const scratch = new Scratch({
    event: { name: "Test", timeZone: "Europe/Berlin", days: ["2030-06-01"] },
    speakers: [{ id: "ada", name: "Ada", sourceId: "AB" }],
    schedule: [
      { id: "one", topic: "One", ...old, sourceId: guid(1) },
      { id: "two", topic: "Two", ...old, sourceId: guid(2) },
    ],
  });
  const persons = [{ code: "AB", public_name: "Ada" }];
  const talks = [
    talk("One, renamed", { guid: guid(1), code: "AAAAAA", persons }),
    talk("Two", { guid: guid(3), code: "BBBBBB", persons, date: "2030-06-01T14:00:00+02:00" }),
  ];
  await scratch.import("pretalx", programme(talks));
  expect(scratch.field("schedule", "id")).toEqual(["one", "two"]);
  expect(scratch.field("schedule", "sourceId")).toEqual([`AAAAAA/${guid(1)}`, `BBBBBB/${guid(3)}`]);
});

test("pretalx gives chairs by a mark after a name, or by a line of the description", async () => {
  const scratch = new Scratch();
  const talks = [
    talk("A", { persons: [{ name: "Ada One (Moderator)" }, { name: "Ben Two" }] }),
    talk("B", { description: "On maps.\n\n**Session chair:** Cy Three and Di Four" }),
    talk("C", { description: "Moderation: why it is hard" }),
  ];
  await scratch.import("pretalx", programme(talks));
  expect(scratch.field("schedule", "chairs")).toEqual([["Ada One"], ["Cy Three", "Di Four"], undefined]);
});

test("Sessionize gives chairs by a question or a category, and a length is no kind", async () => {
  const times = { startsAt: "2030-08-30T10:00:00", endsAt: "2030-08-30T10:45:00" };
  const data = {
    sessions: [
      {
        id: "1",
        title: "A",
        ...times,
        categoryItems: [1],
        questionAnswers: [{ questionId: 9, answerValue: "Ada One" }],
      },
      { id: "2", title: "B", ...times, categoryItems: [2, 3] },
    ],
    speakers: [],
    questions: [{ id: 9, question: "Moderator" }],
    categories: [
      {
        title: "Session format",
        items: [
          { id: 1, name: "45 minutes" },
          { id: 2, name: "Panel" },
        ],
      },
      { title: "Session chair", items: [{ id: 3, name: "Ben Two" }] },
    ],
  };
  const scratch = new Scratch();
  await scratch.import("sessionize", JSON.stringify(data));
  expect(scratch.field("schedule", "chairs")).toEqual([["Ada One"], ["Ben Two"]]);
  expect(scratch.field("schedule", "kind")).toEqual([undefined, "Panel"]);
});
