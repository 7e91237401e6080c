import {
  createTimeFormatter,
  formatDayShift,
  formatClockTime,
} from "../../../src/lib/programme/session-times";
import { createLocale } from "../../../src/site/locale";

const { dates } = createLocale();
const SUNRISE = {
  start: Date.parse("2025-08-30T23:30Z"),
  minutes: 45,
  day: "2025-08-31",
  offset: 360,
  endOffset: 360,
};

function shown(zone: string | undefined, session = SUNRISE) {
  const { first, second, range } = createTimeFormatter(zone, "BD Time", dates)(session);
  return [formatClockTime(first, range), formatClockTime(second)];
}

test.each([
  [undefined, "05:30–06:15 BD Time", "23:30 UTC, 30 Aug"],
  ["Asia/Thimphu", "05:30–06:15 BD Time", "23:30 UTC, 30 Aug"],
  ["America/Lima", "18:30–19:15 Lima, 30 Aug", "05:30 BD Time"],
  ["Asia/Katmandu", "05:15–06:00 Kathmandu", "05:30 BD Time"],
  ["Etc/GMT-3", "02:30–03:15 UTC+3", "05:30 BD Time"],
])("in %s a session reads %s", (zone, first, second) => {
  expect(shown(zone)).toEqual([first, second]);
});

test("a session that spans a change of the clocks ends by the new time", () => {
  const session = { ...SUNRISE, start: Date.parse("2025-03-09T06:30Z"), minutes: 60, day: "2025-03-09" };
  expect(shown("America/New_York", session)[0]).toBe("01:30–03:30 New York");
});

test("a time marked as a day earlier comes with its date", () => {
  const { utc, congress } = createTimeFormatter(undefined, "BD Time", dates)(SUNRISE);
  expect([utc, congress].map((clock) => formatDayShift(clock, SUNRISE.day, dates))).toEqual([
    " (−1 day, 30 Aug)",
    "",
  ]);
});
