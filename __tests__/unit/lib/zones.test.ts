import fc from "fast-check";
import { DateTime } from "luxon";
import { formatOffset, getWallClock, getZoneCity } from "../../../src/lib/time/zones";

test("the wall clock agrees with luxon in any zone at any moment", () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
  const instants = fc.integer({ min: Date.parse("2000-01-01"), max: Date.parse("2040-01-01") });
  const agrees = (timeZone: string, instant: number) => {
    const expected = DateTime.fromMillis(instant, { zone: timeZone });
    expect(getWallClock(instant, timeZone)).toEqual({
      date: expected.toISODate(),
      time: expected.toFormat("HH:mm"),
      offset: expected.offset || 0,
    });
  };
  fc.assert(fc.property(zones, instants, agrees), { seed: 1, numRuns: 500 });
});

test("an offset shows its minutes only where it has any", () => {
  expect([0, 360, 345, -210, -660].map(formatOffset)).toEqual([
    "UTC",
    "UTC+6",
    "UTC+5:45",
    "UTC−3:30",
    "UTC−11",
  ]);
});

test("a zone is named by its place, as that is spelled today", () => {
  expect(["America/Argentina/Buenos_Aires", "Asia/Calcutta", "Etc/GMT+5", "UTC"].map(getZoneCity)).toEqual([
    "Buenos Aires",
    "Kolkata",
    "",
    "",
  ]);
});
