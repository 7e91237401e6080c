import { expect, test } from "@jest/globals";
import { readDeadline } from "../../../src/content/time";
import { formatIsoDate, listInstants, formatMoment, readInstant } from "../../../src/lib/time/moment";

const at = (iso: string) => Date.parse(iso);

test.each([
  ["2030-08-30 9:05", "Asia/Dhaka", "2030-08-30T03:05Z"],
  ["2030-08-30T10:00:07.5Z", "Asia/Dhaka", "2030-08-30T10:00:07.500Z"],
  ["2030-08-30 10:00 -0330", "UTC", "2030-08-30T13:30Z"],
  ["2030-08-30T10:00+05:45", "UTC", "2030-08-30T04:15Z"],
  ["2030-08-30 24:00", "UTC", "2030-08-31T00:00Z"],
  ["2030-10-27 02:30", "Europe/Berlin", "2030-10-27T00:30Z"],
  ["2030-03-31 02:30", "Europe/Berlin", "2030-03-31T01:30Z"],
])("%s in %s is %s", (text, zone, iso) => {
  expect(readInstant(text, zone)).toBe(at(iso));
});

test.each(["2030-02-30 10:00", "2030-13-01 10:00", "2030-08-30 25:00", "2030-08-30 10:60", "2030-08-30", ""])(
  "%j is no moment",
  (text) => expect(readInstant(text, "UTC")).toBeUndefined(),
);

test("a clock shows a time twice when it goes back, and never when it skips it", () => {
  expect(listInstants(at("2030-10-27T02:30Z"), "Europe/Berlin")).toEqual([
    at("2030-10-27T00:30Z"),
    at("2030-10-27T01:30Z"),
  ]);
  expect(listInstants(at("2030-03-31T02:30Z"), "Europe/Berlin")).toEqual([]);
});

test("an instant is written by the zone's own clock and date", () => {
  expect(formatMoment(at("2030-08-30T19:00Z"), "Asia/Kathmandu")).toBe("2030-08-31 00:45");
  expect(formatIsoDate(at("2030-08-30T03:00Z"), "America/Lima")).toBe("2030-08-29");
});

test.each([
  ["2030-06-15", "day", "2030-06-14T18:00Z", "2030-06-15T18:00Z"],
  ["2030-06-15 18:00", "time", "2030-06-15T12:00Z", "2030-06-15T12:00Z"],
  ["2030-06-15 AoE", "aoe", "2030-06-16T11:59Z", "2030-06-16T12:00Z"],
  ["2030-06-15 (aoe)", "aoe", "2030-06-16T11:59Z", "2030-06-16T12:00Z"],
  ["2030-06-15 12:00 AoE", "aoe", "2030-06-16T00:00Z", "2030-06-16T00:00Z"],
])("the deadline %s of a congress in Dhaka", (text, form, instant, until) => {
  expect(readDeadline(text, "Asia/Dhaka")).toMatchObject({
    form,
    date: "2030-06-15",
    at: at(instant),
    until: at(until),
  });
});

test("a deadline cannot have two zones", () => {
  expect(readDeadline("2030-06-15T12:00+06:00 AoE", "UTC")).toBeUndefined();
});
