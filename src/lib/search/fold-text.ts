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
  const spaced = text.trim().replace(/\s\s+|[^\S ]/g, " ");
  if (/^[ -~]*$/.test(spaced)) return spaced.toLowerCase();
  return spaced
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u064b-\u0655]|[\u200b-\u200f]/g, "")
    .replace(/[øłđħıßæœς’]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

const PUNCTUATION = /[^\P{P}#]+/gu;

/**
 * Prepares a text for `hasEveryWord`. It is indexed both split at punctuation and without it, so "akm" finds
 * "A.K.M.".
 */
export function toSearchableText(text: string): string {
  const folded = fold(text);
  const split = ` ${folded.replace(PUNCTUATION, " ")}`;
  // Punctuation before a space, as in a list of authors, joins no words. That spares most texts a second copy.
  return /[^\P{P}#][^ ]/u.test(folded) ? `${split} ${folded.replace(PUNCTUATION, "")}` : split;
}

/**
 * Returns a test for whether a text from `toSearchableText` has every word of `term`, in any order and ignoring
 * punctuation. Some of the words may be in a second text, `more`.
 */
export function hasEveryWord(term: string): (text: string, more?: string) => boolean {
  // A term of one or two letters must start a word. Otherwise "AI" would match "train".
  const toSearchWord = (word: string): string => (/^[a-z\d]{1,2}$/.test(word) ? ` ${word}` : word);
  const words = fold(term)
    .split(" ")
    .map((word) => word.split(PUNCTUATION).filter(Boolean))
    .map((parts) => ({ parts: parts.map((part) => ` ${part}`), whole: toSearchWord(parts.join("")) }));
  return (text, more = "") => {
    const has = (word: string): boolean => text.includes(word) || more.includes(word);
    return words.every(({ parts, whole }) => has(whole) || (parts.length > 1 && parts.every(has)));
  };
}
