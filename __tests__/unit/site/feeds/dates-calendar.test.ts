import { createLocale } from "../../../../src/site/locale";
import { buildDatesCalendar } from "../../../../src/site/feeds/calendar";
import { eventsIn } from "../../../fixtures/calendar";
import { check, EVENT } from "../../content/content-folder";

async function calendarOf(dates: object[], revisedAt = new Date("2030-01-01")) {
  const event = { ...EVENT, attendance: "in-person", venue: { name: "Hall", address: "1 Road" } };
  const entries = dates.map((date) => ({ id: "papers", label: "Papers, due; now", ...date }));
  const { content } = await check({ "2030/event.json": event, "2030/dates.json": entries });
  const settings = {
    calendarId: "test",
    url: "https://example.org/site",
    locale: createLocale("en"),
    localise: String,
    revisedAt,
  };
  return buildDatesCalendar(content.editions[0], settings);
}

test("a deadline Anywhere on Earth is at 23:59 in UTC−12", async () => {
  const [event] = eventsIn(await calendarOf([{ date: "2030-06-15 AoE", note: "Up to **8** pages" }]));
  expect(event).toMatchObject({
    summary: "Papers, due; now (Congress 2030)",
    start: "2030-06-16T11:59:00.000Z",
    end: "2030-06-16T11:59:00.000Z",
    description: "15 June 2030 AoE\nUp to 8 pages\nhttps://example.org/site/2030/dates/",
    location: null,
  });
});

test("days are whole days in every zone, and those of the congress name its venue", async () => {
  const text = await calendarOf([{ date: "2030-08-30", until: "2030-08-31" }]);
  expect(text).toMatch(/DTSTART;VALUE=DATE:20300830\r\nDTEND;VALUE=DATE:20300901\r\n/);
  expect(eventsIn(text)[0].location).toBe("Hall, 1 Road");
});

test("hours are in the edition's zone", async () => {
  const [{ start, end }] = eventsIn(
    await calendarOf([{ date: "2030-06-15 10:00", until: "2030-06-15 11:30" }]),
  );
  expect([start, end]).toEqual(["2030-06-15T08:00:00.000Z", "2030-06-15T09:30:00.000Z"]);
});

test("a moved date keeps its entry, is taken as an update, and says where it was", async () => {
  const [before] = eventsIn(await calendarOf([{ date: "2030-06-01 AoE" }]));
  const moved = { date: "2030-06-15 AoE", was: "2030-06-01 AoE", label: "Extended" };
  const [after] = eventsIn(await calendarOf([moved], new Date("2030-05-30")));
  expect([before.uid, after.uid]).toEqual(["2030.date.papers@test", "2030.date.papers@test"]);
  expect(after.sequence).toBeGreaterThan(before.sequence);
  expect(after.description).toContain("Moved from 1 June 2030 AoE");
});
