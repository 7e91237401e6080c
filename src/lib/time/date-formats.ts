import { type DateNames, fillDate, localiseDigits } from "./dates";
import type { Translate } from "../text/translate";

/** Dates, times and lengths of time in the site's language. A date is given as "2030-08-30". */
export interface DateFormats {
  /** "30 August 2030" */
  date(date: string): string;
  /** "30 Aug" */
  shortDate(date: string): string;
  /** "Friday" */
  weekday(date: string): string;
  /** A time or a number in the language's own digits. */
  digits(text: string | number): string;
  /** "45 min", "2 h 30 min" */
  duration(minutes: number): string;
  /** "+1 day", "−1 day", or "" for the same date. */
  dayShift(days: number): string;
}

export function createDateFormats(names: DateNames, t: Translate): DateFormats {
  return {
    date: (date) => fillDate(date, names.dates, names.digits),
    shortDate: (date) => fillDate(date, names.shortDates, names.digits),
    weekday: (date) => names.weekdays[new Date(date.slice(0, 10)).getUTCDay()] ?? "",
    digits: (text) => localiseDigits(text, names.digits),
    duration(total) {
      const [hours, minutes] = [Math.floor(total / 60), total % 60];
      if (hours < 2) return t("duration.minutes", { minutes: total });
      return t(minutes ? "duration.hoursAndMinutes" : "duration.hours", { hours, minutes });
    },
    dayShift: (days) =>
      days === 0 ? "" : t(days > 0 ? "dayShift.later" : "dayShift.earlier", { count: Math.abs(days) }),
  };
}
