import { countdownTo, formatDate, formatDays, formatDayShift, formatDuration } from "../../../src/lib/dates";

test.each([
  ["", "Dates to be announced"],
  ["2025-08-30", "August 30, 2025"],
  ["2025-08-30 2025-08-31", "August 30-31, 2025"],
  ["2025-03-17 2025-03-18 2025-03-19 2025-03-20", "March 17-20, 2025"],
  ["2025-08-31 2025-09-01", "August 31 - September 1, 2025"],
  ["2025-12-30 2025-12-31 2026-01-01", "December 30, 2025 - January 1, 2026"],
  ["2025-08-23 2025-08-24 2025-08-30", "August 23-24, 30, 2025"],
  ["2025-08-23 2025-09-06", "August 23, September 6, 2025"],
])("the days %p read %p", (days, text) => {
  expect(formatDays(days.split(" ").filter(Boolean))).toBe(text);
});

test("a date has no leading zero", () => {
  expect(formatDate("2025-01-05")).toBe("5 January 2025");
});

test("a duration turns to hours at two", () => {
  expect([45, 119, 120, 150].map(formatDuration)).toEqual(["45 min", "119 min", "2 h", "2 h 30 min"]);
});

test("a shift of days has its sign", () => {
  expect([-2, -1, 0, 1].map(formatDayShift)).toEqual(["−2 days", "−1 day", "", "+1 day"]);
});

test("a countdown rounds up to the minute, and stops at nothing", () => {
  expect(countdownTo(1, 0)).toEqual({ days: 0, hours: 0, minutes: 1 });
  expect(countdownTo(49 * 3_600_000, 0)).toEqual({ days: 2, hours: 1, minutes: 0 });
  expect(countdownTo(0, 120_000)).toEqual({ days: 0, hours: 0, minutes: 0 });
});
