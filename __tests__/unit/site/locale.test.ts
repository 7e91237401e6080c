import { createLocale } from "../../../src/site/locale";

describe("in English", () => {
  const { dates } = createLocale();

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
    expect(dates.days(days.split(" ").filter(Boolean))).toBe(text);
  });

  test.each(["en", "en-US", "en-GB"])("%s writes the day first, with no leading zero", (language) => {
    expect(createLocale(language).dates.date("2025-01-05")).toBe("5 January 2025");
  });

  test("a duration turns to hours at two", () => {
    expect([45, 119, 120, 150].map(dates.duration)).toEqual(["45 min", "119 min", "2 h", "2 h 30 min"]);
  });

  test("a shift of days has its sign", () => {
    expect([-2, -1, 0, 1].map(dates.dayShift)).toEqual(["−2 days", "−1 day", "", "+1 day"]);
  });
});

test.each([
  ["bn", "ltr", "৩০ আগস্ট, ২০২৫", "শনিবার", "১০:৩০"],
  ["es", "ltr", "30 de agosto de 2025", "sábado", "10:30"],
  ["ar-EG", "rtl", "٣٠ أغسطس ٢٠٢٥", "السبت", "١٠:٣٠"],
  ["ja", "ltr", "2025年8月30日", "土曜日", "10:30"],
  ["fa", "rtl", "۳۰ اوت ۲۰۲۵", "شنبه", "۱۰:۳۰"],
])("%s is written %s, with its own names, order and digits", (language, ...expected) => {
  const { direction, dates } = createLocale(language);
  expect([direction, dates.date("2025-08-30"), dates.weekday("2025-08-30"), dates.digits("10:30")]).toEqual(
    expected,
  );
});

test("in Spanish, days with a gap between them are listed and not made a range", () => {
  expect(createLocale("es").dates.days(["2025-08-23", "2025-08-30", "2025-08-31"])).toMatch(
    /^23 de agosto de 2025 y 30\s?–\s?31 de agosto de 2025$/,
  );
});

describe("words.json", () => {
  const found = (language: string, words: Record<string, string>, counts: number[]) =>
    counts.map((count) => createLocale(language, words).t("ambassadors.found", { count }));

  test("overrides one word and leaves the others", () => {
    const { t } = createLocale("en", { "paging.next": "Onwards" });
    expect([t("paging.next"), t("paging.previous")]).toEqual(["Onwards", "Previous"]);
  });

  test("a language with one form for every count never falls back on the English singular", () => {
    expect(found("bn", { "ambassadors.found.other": "{count} জন" }, [0, 1, 25])).toEqual([
      "০ জন",
      "১ জন",
      "২৫ জন",
    ]);
  });

  test("a language with more plural forms than English gets each", () => {
    const forms = ["zero", "two", "few", "other"].map((form) => [`ambassadors.found.${form}`, form]);
    expect(found("ar", Object.fromEntries(forms), [0, 2, 3, 11])).toEqual(["zero", "two", "few", "other"]);
  });

  test("a value that looks like a placeholder stays as it is", () => {
    expect(createLocale().t("head.title", { page: "{edition} $&", edition: "X" })).toBe("{edition} $& | X");
  });
});

test.each([
  ["ja", ["2030-05-10"], "2030年5月10日"],
  ["ja", ["2030-05-10", "2030-05-11"], "2030年5月10日～11日"],
  ["ja", ["2030-12-31", "2031-01-01"], "2030年12月31日～2031年1月1日"],
  ["zh", ["2030-05-31", "2030-06-01", "2030-06-04"], "2030年5月31日–6月1日和2030年6月4日"],
  ["zh-TW", ["2030-05-10", "2030-05-11"], "2030年5月10日至11日"],
])("a range of days in %s is written as a single day is: %j", (language, days, text) => {
  expect(createLocale(language).dates.days(days)).toBe(text);
});

test("in a right-to-left language, nothing that follows a zone's name joins it", () => {
  const { dates, t } = createLocale("he");
  expect(dates.shortDate("2030-08-29")).toMatch(/^\u200F29 /);
  expect(t("dates.timeInZone", { date: "", time: "10:00", zone: "UTC+6" })).toMatch(/UTC\+6\u200F$/);
  expect(createLocale("es").dates.shortDate("2030-08-29")).toBe("29 ago");
});
