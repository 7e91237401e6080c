import { createLocale } from "../../../src/site/locale";
import { formatDateSpan, buildTimeline } from "../../../src/site/timeline";

const ZONE = "Asia/Dhaka";
const timeline = (...dates: (string | [string, string])[]) =>
  buildTimeline(
    dates.map((each, index) => {
      const [date, until] = [each].flat();
      return { id: String(index), label: "", date, until };
    }),
    ZONE,
  );
const iso = (moment?: number) => moment && new Date(moment).toISOString().slice(0, 16);

test("dates are put in order of time, whatever form they have", () => {
  const sorted = timeline("2030-06-15 AoE", "2030-06-16 09:00", "2030-06-16");
  expect(sorted.map(({ entry }) => entry.id)).toEqual(["2", "1", "0"]);
});

test.each([
  ["2030-06-15", "2030-06-15T18:00"],
  ["2030-06-15 AoE", "2030-06-16T12:00"],
  ["2030-06-15 09:00", "2030-06-15T03:00"],
])("%s has passed at %s UTC", (date, end) => {
  expect(iso(timeline(date)[0].end)).toBe(end);
});

test("a date becomes the next when the one before it has passed, or has begun if it lasts", () => {
  const items = timeline("2030-01-01", ["2030-02-01", "2030-12-01"], "2030-03-01", "2030-03-01");
  expect(items.map(({ nextFrom }) => iso(nextFrom))).toEqual([
    undefined,
    "2030-01-01T18:00",
    "2030-01-31T18:00",
    "2030-01-31T18:00",
  ]);
});

test("the home page always has the first three that have not passed, beside a long one too", () => {
  const items = timeline(
    ["2030-01-01", "2030-12-01"],
    "2030-02-01",
    "2030-03-01",
    "2030-04-01",
    "2030-05-01",
    "2030-06-01",
  );
  for (let month = 0; month < 13; month++) {
    const now = Date.UTC(2030, month, 10);
    const open = items.filter(({ end }) => now < end);
    expect(open.filter(({ soonFrom = 0 }) => soonFrom <= now)).toEqual(open.slice(0, 3));
  }
});

test.each<[string | [string, string], string]>([
  ["2030-06-15", "15 June 2030"],
  ["2030-06-15 AoE", "15 June 2030 AoE"],
  ["2030-06-15 17:00 AoE", "15 June 2030, 17:00 AoE"],
  ["2030-06-15 9:00", "15 June 2030, 09:00 UTC+6"],
  ["2030-06-15T22:00-05:00", "15 June 2030, 22:00 UTC−5"],
  [["2030-06-15 09:00", "2030-06-15 10:30"], "15 June 2030, 09:00–10:30 UTC+6"],
  [["2030-06-15", "2030-06-20 AoE"], "15 June 2030 – 20 June 2030 AoE"],
  [["2030-06-15 09:00", "2030-06-15 AoE"], "15 June 2030, 09:00 UTC+6 – 15 June 2030 AoE"],
])("%j reads as it was typed: %s", (date, text) => {
  expect(formatDateSpan(timeline(date)[0], ZONE, createLocale("en"))).toBe(text);
});

test("a date is written in the site's language", () => {
  expect(formatDateSpan(timeline("2030-06-15 09:00")[0], ZONE, createLocale("bn"))).toMatch(
    /^১৫ জুন,? ২০৩০, ০৯:০০ UTC\+৬$/,
  );
});
