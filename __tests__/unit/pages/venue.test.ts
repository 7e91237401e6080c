import { encode } from "uqr";
import { listShownEditions } from "../../../src/site/entries";
import { buildFeedFiles } from "../../../src/site/feeds";
import { checked, pageOf } from "../../fixtures/pages";
import { EVENT, inMemory, messages, SITE, TALK } from "../content/content-folder";

const at = (time: string) => `2030-08-30T${time}+02:00`;
const talk = (id: string, start: string, more = {}) => ({
  ...TALK,
  id,
  topic: `Talk ${id}`,
  start: `2030-08-${start}`,
  room: "Sala Pública",
  ...more,
});
const FILES = {
  "2030/event.json": { ...EVENT, attendance: "in-person", venue: { name: "Old Library" } },
  "2030/schedule.json": [
    talk("one", "30 10:00", { chairs: ["Chair Example"] }),
    talk("dropped", "30 11:00", { status: "cancelled" }),
    { id: "lunch", topic: "Lunch", kind: "break", start: "2030-08-30 12:00", minutes: 60 },
    talk("two", "30 13:00"),
    talk("lab", "30 10:15", { room: "Lab" }),
    talk("tomorrow", "31 09:00"),
  ],
  "2030/papers.json": ["10:00", "10:20"].map((start, index) => ({
    id: `${index + 1}`,
    title: `Paper at ${start}`,
    authors: ["Ada Example"],
    presentations: [{ session: "one", start }],
  })),
};
const DOOR = "/2030/rooms/sala-publica/";
const hasClass = (name: string) => (element) => element.attribs.class?.split(" ").includes(name);

async function screenAt(now: string, path = DOOR) {
  const page = await pageOf(await checked(inMemory(FILES)), path, now);
  const shows = (mark: string) => page.texts(({ attribs }) => attribs["data-shows"] === mark).join(" | ");
  return { now: shows("now"), next: shows("next"), main: page.main };
}

describe("the screen by a door", () => {
  test("shows what is on, from the paper that is being given, and tells of a cancelled talk before the next", async () => {
    const { now, next } = await screenAt(at("10:25"));
    expect(now).toMatch(/10:00.*Talk one.*Chair Example.*Paper at 10:20/);
    expect(now).not.toMatch(/Paper at 10:00|Talk lab/);
    expect(next).toMatch(/Talk droppedCancelled.*13:00.*Talk two$/);
  });

  test("shows a break of all rooms, the next day by its date, and the end", async () => {
    expect(await screenAt(at("12:30"))).toMatchObject({ now: expect.stringContaining("Lunch") });
    expect(await screenAt(at("18:00"))).toMatchObject({
      now: "",
      next: expect.stringMatching(/31 Aug.*Talk tomorrow/),
    });
    expect((await screenAt("2030-09-01T00:00Z")).main).toContain("No more sessions here.");
  });
});

test("the lobby shows every room", async () => {
  expect((await screenAt(at("10:25"), "/2030/rooms/")).now).toMatch(
    /Talk one.* \| .*Talk lab|Talk lab.* \| .*Talk one/,
  );
});

test("a door sign has a sheet a day, with the room, its chairs and papers, and a QR code", async () => {
  const content = await checked(inMemory({ ...FILES, "site.json": { ...SITE, url: "https://example.org" } }));
  const page = await pageOf(content, DOOR);
  expect(page.texts(hasClass("day-sheet"))).toEqual([
    expect.stringMatching(
      /Sala PúblicaDay 1.*Chair Example.*Paper at 10:00.*Paper at 10:20.*Lunch.*Talk two$/,
    ),
    expect.stringMatching(/Sala PúblicaDay 2.*Talk tomorrow$/),
  ]);
  expect(page.values("aria-label").filter((label) => label.startsWith("QR"))).toHaveLength(2);
});

test("a sign's code leads through the lobby's page, which outlives the room", async () => {
  const content = await checked(inMemory({ ...FILES, "site.json": { ...SITE, url: "https://example.org" } }));
  const { data } = encode("https://example.org/2030/rooms/?room=sala-publica", { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  expect((await pageOf(content, DOOR)).values("d")).toContain(squares.join(""));
});

test("a page of the content keeps the lobby's address, and check says where the lobby is", async () => {
  const files = { ...FILES, "2030/pages/rooms.md": "# How to find us" };
  expect((await pageOf(await checked(inMemory(files)), "/2030/rooms/")).texts("h1")).toEqual([
    "How to find us",
  ]);
  expect(await messages(files)).toEqual([expect.stringMatching(/^warning: .*\/2030\/rooms-2\//)]);
});

test.each([
  ["in-person", ["Topic", "CEST Time", "Duration"]],
  ["online", ["Speaker", "Topic", "CEST Time", "UTC Time", "Duration"]],
])("the table of an %s edition with no speakers has the columns %j", async (attendance, columns) => {
  const files = {
    "2030/event.json": {
      ...FILES["2030/event.json"],
      attendance,
      timeZoneLabel: "CEST",
      days: ["2030-08-30"],
    },
    "2030/schedule.json": [TALK],
  };
  expect((await pageOf(await checked(inMemory(files)), "/schedule/")).texts("th")).toEqual(columns);
});

test("with maths, calendars and apps get a topic as plain text", async () => {
  const content = await checked(
    inMemory({
      "site.json": { ...SITE, maths: true },
      "2030/schedule.json": [{ ...TALK, topic: "On $\\alpha$" }],
    }),
  );
  const feeds = await buildFeedFiles(
    { content, editions: listShownEditions(content, false), pathPrefix: "", localise: String },
    async () => new Date(0),
  );
  for (const file of ["ics", "json", "xml"]) expect(feeds.get(`/2030/schedule.${file}`)).toContain("On α");
});

test("the lobby's screen includes a session that has no room", async () => {
  const schedule = [...FILES["2030/schedule.json"], talk("outdoors", "30 10:00", { room: undefined })];
  const content = await checked(inMemory({ ...FILES, "2030/schedule.json": schedule }));
  const page = await pageOf(content, "/2030/rooms/", at("10:05"));
  expect(page.texts(hasClass("room"))[0]).toMatch(/^General.*On now.*Talk outdoors/);
});
