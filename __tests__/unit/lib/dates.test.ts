import { getCountdown } from "../../../src/lib/time/dates";

test("a countdown rounds up to the minute, and stops at nothing", () => {
  expect(getCountdown(1, 0)).toEqual({ days: 0, hours: 0, minutes: 1 });
  expect(getCountdown(49 * 3_600_000, 0)).toEqual({ days: 2, hours: 1, minutes: 0 });
  expect(getCountdown(0, 120_000)).toEqual({ days: 0, hours: 0, minutes: 0 });
});
