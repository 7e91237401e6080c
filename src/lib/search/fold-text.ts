// Letters whose mark is part of the letter, so that decomposing leaves it in place.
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
 * Text as it is compared: without case, accents or extra spaces. Only the accents of Latin, Greek and Cyrillic and
 * the optional marks of Arabic go; the vowel signs of scripts such as Bengali spell the word.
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

/** A text as `hasEveryWord` reads it: split at punctuation, and again without it, so "A.K.M." is also "akm". */
export function toSearchableText(text: string): string {
  const folded = fold(text);
  const [split, joined] = [folded.replace(PUNCTUATION, " "), folded.replace(PUNCTUATION, "")];
  return split === joined ? ` ${split}` : ` ${split} ${joined}`;
}

/** Tests a `searchableText` for every word of `term`, in any order and whatever the punctuation. */
export function hasEveryWord(term: string): (text: string) => boolean {
  // One or two letters are inside most words, so a word as short as "AI" must begin one.
  const toSearchWord = (word: string): string => (/^[a-z\d]{1,2}$/.test(word) ? ` ${word}` : word);
  const words = fold(term)
    .split(" ")
    .map((word) => word.split(PUNCTUATION).filter(Boolean))
    .map((parts) => ({ parts: parts.map((part) => ` ${part}`), whole: toSearchWord(parts.join("")) }));
  return (text) =>
    words.every(({ parts, whole }) => text.includes(whole) || parts.every((part) => text.includes(part)));
}
