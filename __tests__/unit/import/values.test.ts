import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { DateTime } from "luxon";
import { ImportError } from "../../../src/import/import-error";
import { readClock, readDuration } from "../../../src/import/values/time";
import { readDate } from "../../../src/import/values/date";
import { countingIds, readableIds, slugify } from "../../../src/import/values/ids";

const SEEDED = { seed: 20300830, numRuns: 300 };
const DAYS = ["2030-08-30", "2030-08-31"];
const anyText = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[\d:./ hmap-]{0,12}$/));

function unlessBad<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) return undefined;
    throw error;
  }
}

describe("dates", () => {
  const anyDay = fc
    .integer({ min: 0, max: 20_000 })
    .map((days) => DateTime.utc(2001, { locale: "en" }).plus({ days }));
  const forms = [
    "yyyy-MM-dd",
    "yyyy/M/d",
    "dd/MM/yyyy",
    "M/d/yyyy",
    "d.M.yy",
    "d/M",
    "d MMM yyyy",
    "d-MMM-yy",
    "MMMM d, yyyy",
    "EEEE, d MMMM",
    "yyyyMMdd",
  ];

  test("every usual form of a day reads as that day", () => {
    fc.assert(
      fc.property(anyDay, fc.constantFrom(...forms), (day, form) => {
        const iso = day.toFormat("yyyy-MM-dd");
        expect(readDate(day.toFormat(form), [iso])).toBe(iso);
      }),
      SEEDED,
    );
  });

  test("a date that reads as two of the days is never guessed", () => {
    const month = fc.integer({ min: 1, max: 12 }).map((number) => String(number).padStart(2, "0"));
    fc.assert(
      fc.property(month, month, (a, b) => {
        fc.pre(a !== b);
        expect(() => readDate(`${a}/${b}/2030`, [`2030-${a}-${b}`, `2030-${b}-${a}`])).toThrow("could be");
      }),
      SEEDED,
    );
  });

  test("any text gives one of the days or a message", () => {
    fc.assert(
      fc.property(
        anyText,
        (text) => void expect([...DAYS, undefined]).toContain(unlessBad(() => readDate(text, DAYS))),
      ),
      SEEDED,
    );
  });

  test.each(["Day 2", "2", "Saturday", "31st of August", "৩১/০৮/২০৩০", "47726", "Day 2 (31 Aug)"])(
    "%s is the second day",
    (text) => {
      expect(readDate(text, DAYS)).toBe("2030-08-31");
    },
  );

  test.each(["31/02/2030", "30/08/2029", "30-31 Aug", "Day 3", "soon"])("%s is refused", (text) => {
    expect(() => readDate(text, DAYS)).toThrow(ImportError);
  });
});

describe("times", () => {
  test("every usual form of a time reads as that time", () => {
    const forms = fc.constantFrom("HH:mm", "H.mm", "h:mm a", "h.mma", "HH:mm:ss", "H'h'mm", "HHmm");
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1439 }), forms, (minutes, form) => {
        expect(readClock(DateTime.utc(2030, { locale: "en" }).plus({ minutes }).toFormat(form)).minutes).toBe(
          minutes,
        );
      }),
      SEEDED,
    );
  });

  test.each(["25:00", "10:75", "14:00 am", "2.3", "later"])("%s is refused", (text) => {
    expect(() => readClock(text)).toThrow(ImportError);
  });
});

describe("durations", () => {
  test("every usual form of a duration reads as its minutes", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1439 }), (total) => {
        const [h, m] = [Math.floor(total / 60), String(total % 60).padStart(2, "0")];
        const forms = [
          `${total}`,
          `${total} Mins.`,
          `${total}'`,
          `${h}:${m}`,
          `${h}:${m}:00`,
          `${h}h${m}`,
          `${h} hours and ${m} minutes`,
          `PT${h}H${m}M`,
        ];
        expect(forms.map((form) => readDuration(form))).toEqual(forms.map(() => total));
      }),
      SEEDED,
    );
  });

  test("any text gives whole minutes or a message", () => {
    fc.assert(
      fc.property(
        anyText,
        (text) => void expect(String(unlessBad(() => readDuration(text)) ?? 1)).toMatch(/^[1-9]\d{0,4}$/),
      ),
      SEEDED,
    );
  });

  test.each(["1.5 hours", "1,5 h", "1½ hrs", "an hour and a half", "0.0625", "৯০"])(
    "%s is 90 minutes",
    (text) => {
      expect(readDuration(text)).toBe(90);
    },
  );

  test.each(["1.30", "1.5", "1.30 h", "45:00", "0", "-5", "30-45 min", "long"])("%s is refused", (text) => {
    expect(() => readDuration(text)).toThrow(ImportError);
  });
});

describe("ids", () => {
  test("any titles, however often repeated, give distinct ASCII ids of at most 80 characters", () => {
    fc.assert(
      fc.property(
        fc.array(fc.string({ unit: "grapheme", maxLength: 120, size: "max" }), { maxLength: 5 }),
        (titles) => {
          const ids = [...titles, ...titles].map(readableIds(["Session"], "session"));
          expect(new Set([...ids, "session"]).size).toBe(ids.length + 1);
          expect(ids.filter((id) => id.length > 80 || !/^[a-z\d]+(-[a-z\d]+)*$/.test(id))).toEqual([]);
        },
      ),
      SEEDED,
    );
  });

  test("counting goes on above every all-digit id, however long", () => {
    fc.assert(
      fc.property(fc.array(fc.bigInt({ min: 0n, max: 10n ** 25n })), (numbers) => {
        const highest = numbers.reduce((a, b) => (a > b ? a : b), 0n);
        expect(countingIds([...numbers.map(String), "A-99"])("")).toBe(String(highest + 1n));
      }),
      SEEDED,
    );
  });

  test.each([
    ["Zoë O'Example", "zoe-oexample"],
    ["Пример доклада", "primer-doklada"],
    ["人工智能", "ren-gong-zhi-neng"],
    ["নমুনা", "nmuna"],
  ])("%s is readable", (text, id) => {
    expect(slugify(text)).toBe(id);
  });

  test("no id is a name that Windows reserves", () => {
    expect(readableIds([], "speaker")("Con")).toBe("con-2");
  });
});
