import anyAscii from "any-ascii";

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

const EAST_ASIAN_DATE =
  /(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日号일](?: ?\(?(?:(?:星期|周|週).|[月火水木金土日월화수목금토일](?:曜日?|요일)?)\)?)?/g;

/** "2030年5月10日(金) 10時30分" becomes "2030-5-10 10:30". Without a year the month is named, so that its place is clear. */
function rewriteEastAsianDates(text: string): string {
  if (!/[月월時时시]/.test(text)) return text;
  const nameMonth = (month: string): string =>
    new Date(2001, Number(month) - 1).toLocaleDateString("en", { month: "long" });
  return text
    .normalize("NFKC")
    .replace(EAST_ASIAN_DATE, (whole, year: string | undefined, month: string, day: string) =>
      year ? `${year}-${month}-${day} ` : Number(month) <= 12 ? `${day} ${nameMonth(month)} ` : whole,
    )
    .replace(
      /(\d\d?)[時时시](?![間间간])(?: ?(\d\d?)[分분])?/g,
      (_, hour: string, minute: string = "") => `${hour}:${minute.padStart(2, "0")}`,
    );
}

/** Converts a text to lower-case ASCII, so that dates and times in any script can be matched by one pattern. */
export const toPlainAscii = (text: string): string =>
  oneLine(anyAscii(rewriteEastAsianDates(text)).toLowerCase());

/** Whether a text only says that there is no value yet, like "TBA", "n/a" or "-". */
export const isPlaceholder = (text: string): boolean =>
  /^[([]?(?:[\p{Pd}?.]+|n\/a|none|null|t\.?b\.?[acd]\.?(?: \([^()]*\))?|to be (?:announced|confirmed|decided|determined)|coming soon)[)\]]?$/iu.test(
    text,
  );

export const cut = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** Whether a text has an e-mail address or a phone number in it. */
export const isContact = (text: string): boolean =>
  /[^\s@]@[\w-]+\.[a-z]{2,}|(?<!\w)\+\d[\d -]{9,}|^(?!\d{4}-\d\d-)\(?(?:\d[ ().-]{0,2}){9,}$/i.test(text);
