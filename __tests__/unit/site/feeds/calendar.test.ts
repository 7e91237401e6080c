import { buildCalendar } from "../../../../src/lib/programme/calendar-entries";
import { createLocale } from "../../../../src/site/locale";
import { buildCalendarFiles } from "../../../../src/site/feeds/calendar";
import { eventsIn } from "../../../fixtures/calendar";

const TALK = { id: "talk", topic: "A talk", start: "2025-08-30 10:00", minutes: 45 };

function filesOf(
  sessions,
  { year = 2025, url = undefined, revisedAt = new Date("2025-08-01"), name = "Congress", ...more } = {},
) {
  const event = { name, timeZone: "Asia/Dhaka", days: ["2025-08-30"], ...more };
  const edition = { year, event, schedule: sessions, speakers: [{ id: "s", name: "Sam Example" }] };
  return buildCalendarFiles(edition as never, {
    site: { currentEdition: 2025, navigation: [], calendarId: "test" },
    url,
    localise: String,
    revisedAt,
    t: createLocale().t,
  });
}
const textOf = (session, options?) =>
  filesOf([{ ...TALK, ...session }], options).get(`/${options?.year ?? 2025}/schedule.ics`);
const eventOf = (session, options?) => eventsIn(textOf(session, options))[0];

test("a talk has its instants, and a file of its own", () => {
  expect(eventOf({})).toMatchObject({
    start: "2025-08-30T04:00:00.000Z",
    end: "2025-08-30T04:45:00.000Z",
    status: "CONFIRMED",
  });
  expect(eventsIn(filesOf([TALK]).get("/2025/talks/talk/talk.ics"))).toEqual([eventOf({})]);
});

test("breaks alone make no calendar", () => {
  expect(filesOf([{ ...TALK, kind: "Break" }]).size).toBe(0);
});

test("the UID is a promise: it depends on the edition and the id alone", () => {
  expect(eventOf({}).uid).toBe("2025-talk@test");
  expect(
    eventOf({ id: "Talk", topic: "New", start: "2025-08-30 12:00" }, { url: "https://example.org/new" }).uid,
  ).toBe("2025-talk@test");
  expect(eventOf({}, { year: 2026 }).uid).toBe("2026-talk@test");
});

test("the same content gives the same file, whenever it is built", () => {
  const first = textOf({});
  jest.useFakeTimers({ now: new Date("2040-01-01") });
  const later = textOf({});
  jest.useRealTimers();
  expect(later).toBe(first);
});

test("a later change has a higher sequence number", () => {
  expect(eventOf({}, { revisedAt: new Date("2025-08-01T00:00:01Z") }).sequence).toBe(
    eventOf({}).sequence + 1,
  );
});

test.each(["1985-10-26", "2025-08-01", "2055-01-01"])(
  "files last changed on %s outrank any build of the first release, and fit iCalendar's integer",
  (date) => {
    const { sequence } = eventOf({}, { revisedAt: new Date(date) });
    expect(sequence).toBeGreaterThan((Date.parse("2050-01-01") - 1_700_000_000_000) / 1000);
    expect(sequence).toBeLessThan(2 ** 31);
  },
);

test("a cancelled talk says so in its title, and offers no way in", () => {
  expect(eventOf({ status: "cancelled" }, { joinUrl: "https://example.org/join" })).toMatchObject({
    status: "CANCELLED",
    summary: "Cancelled: A talk",
    description: "This talk is cancelled.",
  });
});

test("an entry has the people, the meeting, the abstract with its links, the slides and the page", () => {
  const session = {
    speakers: ["s"],
    chairs: ["Kim Sample"],
    joinUrl: "https://example.org/lab",
    abstract:
      "Bring [the notebook](https://example.org/nb), read [the rules](/rules/) and <https://example.org/x>.",
    slidesUrl: "/2025/files/my slides.pdf",
    links: [{ label: "Code", url: "https://example.org/code" }],
  };
  const { description } = eventOf(session, {
    url: "https://example.org/site",
    joinUrl: "https://example.org/hall",
  });
  expect(description.split("\n\n")).toEqual([
    "Sam Example\nChaired by Kim Sample",
    "Join live: https://example.org/lab",
    "Bring the notebook (https://example.org/nb), read the rules (https://example.org/site/rules/) and https://example.org/x.",
    "Slides: https://example.org/site/2025/files/my%20slides.pdf\nCode: https://example.org/code",
    "https://example.org/site/2025/talks/talk/",
  ]);
});

test("the place is the room and the venue, or else the meeting", () => {
  const venue = { name: "Example Hall", address: "1 Sample Road" };
  expect(eventOf({ room: "Lab" }, { venue }).location).toBe("Lab, Example Hall, 1 Sample Road");
  expect(eventOf({}, { joinUrl: "https://example.org/join" }).location).toBe("https://example.org/join");
});

test("a visitor's own calendar has their talks as the whole one has them, however long their ids", () => {
  const ids = ["talk", "talk-2", `Long-${"ভোর".repeat(30)}`];
  const whole = filesOf(ids.map((id) => ({ ...TALK, id, abstract: "END:VEVENT" }))).get("/2025/schedule.ics");
  const [first, , third] = eventsIn(whole);
  expect(eventsIn(buildCalendar(whole, 2025, [ids[0], ids[2]]))).toEqual([first, third]);
});

test("an editor's text comes back unchanged, in CRLF lines of at most 75 octets", () => {
  const text = `Commas, semicolons; a "quote", C:\\new 😀 ${"বাংলা ভাষা, ".repeat(20)}শেষ\nEND:VEVENT`;
  const session = { topic: text, room: text, abstract: text, speakers: ["s"] };
  expect(eventOf(session)).toMatchObject({
    summary: text,
    location: text,
    description: `Sam Example\n\n${text}`,
  });
  const lines = textOf(session).split("\r\n");
  expect(
    lines.filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line) || !line.isWellFormed()),
  ).toEqual([]);
  expect(lines.slice(-2)).toEqual(["END:VCALENDAR", ""]);
});

test("the edition's name cannot add a line", () => {
  expect(textOf({}, { name: "A\nBEGIN:VEVENT" }).match(/^BEGIN:VEVENT/gm)).toHaveLength(1);
});

test("the edition's name is escaped", () => {
  const text = textOf({}, { name: "AI, Data; C:\\new" });
  expect(text).toContain("\r\nNAME:AI\\, Data\\; C:\\\\new\r\n");
});
