import { type DateNames, daysBetween, splitDate } from "../lib/time/dates";

// English is written one way, whatever the region.

export const MONTHS =
  "January February March April May June July August September October November December".split(" ");

export const ENGLISH_DATES: DateNames = {
  dates: MONTHS.map((month) => `{d} ${month} {y}`),
  shortDates: MONTHS.map((month) => `{d} ${month.slice(0, 3)}`),
  weekdays: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" "),
  digits: "0123456789",
};

/** "August 30-31, 2030". Days with a gap between them are listed, since a range would promise the days between. */
export function formatEnglishDays(days: readonly string[]): string {
  const follows = (index: number): boolean => daysBetween(days[index - 1] ?? "", days[index] ?? "") === 1;
  const named = days
    .map((date, index) => ({ ...splitDate(date), endsRange: follows(index) }))
    .filter((_, index) => !(follows(index) && follows(index + 1)));
  const texts = named.map(({ year, month, day, endsRange }, index) => {
    const before = named[index - 1];
    const sameMonth = before?.month === month && before.year === year;
    const joint = endsRange ? (sameMonth ? "-" : " - ") : before ? ", " : "";
    return `${joint}${sameMonth ? "" : `${MONTHS[month]} `}${day}${named[index + 1]?.year === year ? "" : `, ${year}`}`;
  });
  return texts.join("");
}
