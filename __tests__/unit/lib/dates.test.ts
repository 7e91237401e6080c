import { countdownTo } from "../../../src/lib/time/dates";

test("a countdown rounds up to the minute, and stops at nothing", () => {
  expect(countdownTo(1, 0)).toEqual({ days: 0, hours: 0, minutes: 1 });
  expect(countdownTo(49 * 3_600_000, 0)).toEqual({ days: 2, hours: 1, minutes: 0 });
  expect(countdownTo(0, 120_000)).toEqual({ days: 0, hours: 0, minutes: 0 });
});
