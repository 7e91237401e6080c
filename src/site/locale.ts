import { overrideWords } from "../content/languages";
import { createDateFormats, type DateFormats } from "../lib/time/date-formats";
import { type DateNames, countDaysBetween, splitDate } from "../lib/time/dates";
import { createTranslate, isEnglish, type Translate, type Words } from "../lib/text/translate";
import { WORDS } from "../lib/words";

// English dates have one format, whatever the region.

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const ENGLISH_DATES: DateNames = {
  dates: MONTHS.map((month) => `{d} ${month} {y}`),
  shortDates: MONTHS.map((month) => `{d} ${month.slice(0, 3)}`),
  weekdays: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" "),
  digits: "0123456789",
};

/** "August 30-31, 2030". Days with a gap between them are listed, since a range would promise the days between. */
function formatEnglishDays(days: readonly string[]): string {
  const follows = (index: number): boolean =>
    countDaysBetween(days[index - 1] ?? "", days[index] ?? "") === 1;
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

/** All that follows from site.json's `language` and from words.json. */
export interface Locale {
  language: string;
  direction: "ltr" | "rtl";
  /** True for scripts whose letters join or stack, such as Arabic. They must not get letter-spacing. */
  joinedScript: boolean;
  words: Words;
  dateNames: DateNames;
  t: Translate;
  /** `days` writes the days of a congress: "August 30-31, 2030". */
  dates: DateFormats & { days(days: readonly string[]): string };
}

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Aran", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

const SEPARATE_LETTERS = ["Latn", "Cyrl", "Grek"];

const WHOLE_DATE = { day: "numeric", month: "long", year: "numeric" } as const;

const createDateFormat = (language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(language, { ...options, calendar: "gregory", timeZone: "UTC" });

/**
 * The right-to-left mark. Zones' names are in Latin letters, and without it a number or an English title that comes
 * next joins the name and is laid out on its wrong side.
 */
const RIGHT_TO_LEFT_MARK = "\u200F";

function buildDateNames(language: string, mark: string): DateNames {
  if (isEnglish(language)) return ENGLISH_DATES;
  // Any year will do; this one begins on a Sunday.
  const getSampleDate = (month: number, day: number): number => Date.UTC(2006, month, day);
  const placeholders: Partial<Record<string, string>> = { day: "{d}", year: "{y}" };
  function listMonthPatterns(options: Intl.DateTimeFormatOptions): string[] {
    const format = createDateFormat(language, options);
    return MONTHS.map((_, month) =>
      format
        .formatToParts(getSampleDate(month, 20))
        .map(({ type, value }) => placeholders[type] ?? value)
        .join(""),
    );
  }
  const weekday = createDateFormat(language, { weekday: "long" });
  const number = new Intl.NumberFormat(language);
  return {
    dates: listMonthPatterns(WHOLE_DATE),
    shortDates: listMonthPatterns({ day: "numeric", month: "short" }).map((pattern) => mark + pattern),
    weekdays: ENGLISH_DATES.weekdays.map((_, day) => weekday.format(getSampleDate(0, day + 1))),
    digits: [...ENGLISH_DATES.digits].map((digit) => number.format(Number(digit))).join(""),
  };
}

function formatDayRange(format: Intl.DateTimeFormat, first: number, last: number): string {
  const range = format.formatRange(first, last);
  // For Japanese and Chinese, `Intl` falls back to "2030/05/10～2030/05/11". They write "2030年5月10日～11日".
  if (range.includes("年") || !format.format(first).includes("年")) return range;
  const [start = [], end = []] = [first, last].map((day) => format.format(day).split(/(?<=\D)(?=\d)/));
  const dash = /[^\d/\s]/.exec(range)?.[0] ?? "–";
  return start.join("") + dash + end.slice(end.findIndex((part, index) => part !== start[index])).join("");
}

/** Each run of days as a range, and the runs as a list. */
function formatDayRanges(language: string, days: readonly string[]): string {
  const follows = (index: number): boolean =>
    countDaysBetween(days[index - 1] ?? "", days[index] ?? "") === 1;
  const firsts = days.filter((_, index) => !follows(index));
  const lasts = days.filter((_, index) => !follows(index + 1));
  const format = createDateFormat(language, WHOLE_DATE);
  return new Intl.ListFormat(language).format(
    firsts.map((first, run) => formatDayRange(format, Date.parse(first), Date.parse(lasts[run] ?? first))),
  );
}

export function createLocale(language = "en", overrides: Words = {}): Locale {
  const chosen = isEnglish(language) ? { ...WORDS, ...overrides } : overrideWords(WORDS, overrides);
  const { script = "Latn" } = new Intl.Locale(language).maximize();
  const isRightToLeft = RIGHT_TO_LEFT_SCRIPTS.includes(script);
  const mark = isRightToLeft ? RIGHT_TO_LEFT_MARK : "";
  const words = {
    ...chosen,
    "dates.dayInZone": chosen["dates.dayInZone"] + mark,
    "dates.timeInZone": chosen["dates.timeInZone"] + mark,
  };
  const dateNames = buildDateNames(language, mark);
  const t = createTranslate(words, language, dateNames.digits);
  function days(dates: readonly string[]): string {
    if (dates.length === 0) return t("dates.toBeAnnounced");
    return isEnglish(language) ? formatEnglishDays(dates) : formatDayRanges(language, dates);
  }
  return {
    language,
    direction: isRightToLeft ? "rtl" : "ltr",
    joinedScript: !SEPARATE_LETTERS.includes(script),
    words,
    dateNames,
    t,
    dates: { ...createDateFormats(dateNames, t), days },
  };
}
