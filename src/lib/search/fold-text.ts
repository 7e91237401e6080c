// Unicode normalisation does not reduce these letters to plain ones, so they are mapped by hand.
const PLAIN_LETTERS: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ς: "σ",
  "’": "'",
};

/**
 * Normalises text for searching by removing case, accents and extra spaces: " José " gives "jose". Only the accents
 * of Latin, Greek and Cyrillic and the optional marks of Arabic are removed. Vowel signs in scripts such as Bengali
 * are part of the spelling, and stay.
 */
export function fold(text: string): string {
  const spaced = text.trim().replace(/\s+/g, " ");
  if (/^[ -~]*$/.test(spaced)) return spaced.toLowerCase();
  return spaced
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u064b-\u0655]|[\u200b-\u200f]/g, "")
    .replace(/[øłđħıßæœς’]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

const PUNCTUATION = /(?:(?!#)\p{P})+/gu;

/**
 * Prepares a text for `hasEveryWord`. It is indexed both split at punctuation and without it, so "akm" finds
 * "A.K.M.".
 */
export function toSearchableText(text: string): string {
  const folded = fold(text);
  const [split, joined] = [folded.replace(PUNCTUATION, " "), folded.replace(PUNCTUATION, "")];
  return split === joined ? ` ${split}` : ` ${split} ${joined}`;
}

/**
 * Returns a test for whether a text from `toSearchableText` has every word of `term`, in any order and ignoring
 * punctuation.
 */
export function hasEveryWord(term: string): (text: string) => boolean {
  // A term of one or two letters must start a word. Otherwise "AI" would match "train".
  const toSearchWord = (word: string): string => (/^[a-z\d]{1,2}$/.test(word) ? ` ${word}` : word);
  const words = fold(term)
    .split(" ")
    .map((word) => word.split(PUNCTUATION).filter(Boolean))
    .map((parts) => ({ parts: parts.map((part) => ` ${part}`), whole: toSearchWord(parts.join("")) }));
  return (text) =>
    words.every(({ parts, whole }) => text.includes(whole) || parts.every((part) => text.includes(part)));
}
