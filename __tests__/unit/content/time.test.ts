import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { readAsUtc, readMoment } from "../../../src/content/time";

test("the quick reader of moments agrees with the full one, on impossible ones too", () => {
  const twoDigits = (max: number): fc.Arbitrary<string> => fc.nat(max).map((n) => String(n).padStart(2, "0"));
  const moments = fc
    .tuple(
      fc.integer({ min: 1990, max: 2100 }),
      twoDigits(13),
      twoDigits(32),
      fc.nat(25),
      twoDigits(61),
      fc.constantFrom("", ":00", ":60", ":07.5"),
      fc.constantFrom("", "Z", "+06", " -0330", "+05:45"),
    )
    .map(
      ([year, month, day, hour, minute, second, offset]) =>
        `${year}-${month}-${day} ${hour}:${minute}${second}${offset}`,
    );
  fc.assert(
    fc.property(moments, (text) => void expect(readAsUtc(text)).toBe(readMoment(text, "UTC")?.toMillis())),
    { seed: 1, numRuns: 3000 },
  );
});
