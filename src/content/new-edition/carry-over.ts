const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?\\b";
const UNTIL = " ?(?:[-–—&]|to|and) ?";
const DAYS = `${DAY}(?:${UNTIL}${DAY})?`;
const DAYS_OF_MONTH = `(?:${DAYS} (?:of )?${MONTH}|${MONTH}\\.? ${DAYS})`;

/** "30–31 August 2030", "August 30th", "August 2030", "2030-08-30" or "30/08/2030", with a year if it has one. */
const DATE = new RegExp(
  `\\b(?:${DAYS_OF_MONTH}(?:${UNTIL}${DAYS_OF_MONTH})?(?:,? \\d{4})?|${MONTH},? \\d{4}|\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./-]\\d\\d?[./-]\\d{4})\\b`,
  "g",
);

/** Link targets, addresses and e-mail addresses, which would break if their year changed. */
const ADDRESS = /(\]\([^)]*\)|https?:\/\/\S+|[\w.+-]+@\S+)/;

const NO_DATES_YET = "dates to be announced";

/** A text of one edition as the next starts with it: the year moved on, and the old dates gone. */
export function carryOver(text: string, from: number, to: number): string {
  const isOld = (date: string): boolean => !/\d{4}/.test(date) || date.includes(String(from));
  const short = (year: number): string => String(year).slice(2);
  const reword = (part: string): string =>
    part
      .replace(DATE, (date) => (isOld(date) ? NO_DATES_YET : date))
      .replace(new RegExp(`(?<!\\d)${from}(?!\\d)`, "g"), String(to))
      .replace(new RegExp(`(?<=['’])${short(from)}\\b`, "g"), short(to));
  return text
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? part : reword(part)))
    .join("");
}
