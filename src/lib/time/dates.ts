// Dates are formatted from their digits: `Date` would move them with the zone, and `Intl` differs between engines.

export const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How a language writes dates. The build works it out, in src/site/locale.ts. */
export interface DateNames {
  /** A whole date in each of the twelve months, with {d} for the day and {y} for the year. */
  dates: readonly string[];
  /** The same patterns for a day with a short month, as in "{d} Aug". */
  shortDates: readonly string[];
  /** The names of the weekdays, starting with Sunday. */
  weekdays: readonly string[];
  /** The language's digits from zero to nine. */
  digits: string;
}

export function splitDate(date: string): { year: string; month: number; day: number } {
  return { year: date.slice(0, 4), month: Number(date.slice(5, 7)) - 1, day: Number(date.slice(8, 10)) };
}

export const countDaysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY;

export const localiseDigits = (text: string | number, digits: string): string =>
  String(text).replace(/\d/g, (digit) => [...digits][Number(digit)] ?? digit);

export function fillDate(date: string, patterns: readonly string[], digits: string): string {
  const { year, month, day } = splitDate(date);
  return localiseDigits((patterns[month] ?? "").replace("{d}", String(day)).replace("{y}", year), digits);
}

export function getCountdown(target: number, now: number): { days: number; hours: number; minutes: number } {
  const minutes = Math.max(0, Math.ceil((target - now) / MINUTE));
  return { days: Math.floor(minutes / 1440), hours: Math.floor(minutes / 60) % 24, minutes: minutes % 60 };
}
