import { calendarFiles } from "../../../../src/node/output/calendar";
import { eventsIn } from "../../../fixtures/calendar";

const TALK = { id: "talk", topic: "A talk", start: "2025-08-30 10:00", minutes: 45 };

function filesOf(
  sessions,
  { year = 2025, url = undefined, builtAt = new Date("2025-08-01"), name = "Congress" } = {},
) {
  const event = { name, timeZone: "Asia/Dhaka", days: ["2025-08-30"] };
  const edition = { year, event, schedule: sessions, speakers: [{ id: "s", name: "Sam Example" }] };
  return calendarFiles(edition as never, {
    site: { currentEdition: 2025, navigation: [], calendarId: "test" },
    url,
    builtAt,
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

test("a later build has a higher sequence number", () => {
  expect(eventOf({}, { builtAt: new Date("2025-08-01T00:00:01Z") }).sequence).toBeGreaterThan(
    eventOf({}).sequence,
  );
});

test("a cancelled talk says so", () => {
  expect(eventOf({ status: "cancelled" })).toMatchObject({
    status: "CANCELLED",
    description: "This talk is cancelled.",
  });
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
