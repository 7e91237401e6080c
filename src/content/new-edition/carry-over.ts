const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?\\b";

/** "26 March", "August 30th", "30/08", or a count of editions such as "4th" and "third edition". */
const DATE_OR_COUNT = new RegExp(
  `\\b(?:${DAY} (?:of )?${MONTH}|${MONTH}\\.? ${DAY}|\\d\\d?/\\d\\d?\\b|\\d+(?:st|nd|rd|th)\\b|(?:[Ff]irst|[Ss]econd|[Tt]hird|\\w+th) (?:edition|[Aa]nnual|International)\\b)`,
);

/** Addresses, which would break if they changed, and links, whose text must stay true to the address. */
const ADDRESS = /(\[[^[\]]{0,300}\]\([^)]{0,2000}\)|\]:.*|https?:\/\/\S+|@\S+)/;

const wholeNumber = (year: number): string => `(?<!\\d)${year}(?!\\d)|(?<=['’])${String(year).slice(2)}\\b`;

/** An edition's name or title with its year moved on: there a year can mean nothing else. */
export const replaceYear = (name: string, from: number, to: number): string =>
  name.replace(new RegExp(wholeNumber(from), "g"), (year) => String(to).slice(-year.length));

/**
 * A text with the old edition's name replaced by the new one's. That is the only change that is sure to be right: a
 * year alone may be that of "since 2030", and a date that of a public holiday.
 */
export function replaceName(text: string, oldName: string, newName: string): string {
  // A name that is only a year is no surer than a year.
  if (oldName === newName || !/\p{L}/u.test(oldName)) return text;
  const name = new RegExp(
    `(?<![\\p{L}\\p{N}/-])${oldName.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?![\\p{L}\\p{N}/]|\\.\\w)`,
    "gu",
  );
  return text
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? part : part.replace(name, () => newName)))
    .join("");
}

/** Where in a line something may belong to the edition of `year`, or -1. */
export function findOutdatedText(line: string, year: number, language = "en"): number {
  const inOwnDigits = year.toLocaleString(language, { useGrouping: false });
  const found = [
    line.search(wholeNumber(year)),
    line.search(DATE_OR_COUNT),
    /\d/.test(inOwnDigits) ? -1 : line.indexOf(inOwnDigits),
  ];
  return found.find((at) => at >= 0) ?? -1;
}
