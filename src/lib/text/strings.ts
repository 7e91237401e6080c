/** A key for comparing texts. It ignores case, spacing and the shape of quotes and dashes. */
export function toTextKey(text = ""): string {
  return text
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/ ?(\p{P}) ?/gu, "$1");
}

/** A key for comparing names. It also ignores a title, so "Dr. Ada Example" matches "Ada Example". */
export const toNameKey = (name = ""): string =>
  toTextKey(name).replace(/^(?:(?:dr|prof|professor)[. ])+(?=\S+ )/, "");

/** One line of at most `length` characters, cut between words where it has any. */
export function truncateText(text: string, length: number): string {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  if (letters.length <= length) return letters.join("");
  return `${letters
    .slice(0, length - 1)
    .join("")
    .replace(/ \S*$/, "")}…`;
}

/** A name's first letter, as a whole grapheme: with its accent, its vowel sign or all of its emoji. */
export function getInitial(name: string): string {
  const graphemes = Array.from(new Intl.Segmenter("en").segment(name.trim()), ({ segment }) => segment);
  const first = graphemes.find((grapheme) => !/^[\p{P}\p{Z}\p{C}]/u.test(grapheme)) ?? graphemes[0] ?? "";
  const capital = first.toUpperCase();
  return capital.length === first.length ? capital : first;
}

/** A text for an element or an attribute, without the characters that XML cannot hold at all. */
export const escapeXml = (text: string): string =>
  text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "")
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
