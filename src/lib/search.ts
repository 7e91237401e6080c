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
 * Text as it is compared: without case, accents or extra spaces. Only the accents of Latin, Greek and Cyrillic go;
 * the vowel signs of scripts such as Bengali spell the word.
 */
export function fold(text: string): string {
  const spaced = text.trim().replace(/\s+/g, " ");
  if (/^[ -~]*$/.test(spaced)) return spaced.toLowerCase();
  return spaced
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u200b-\u200f]/g, "")
    .replace(/[øłđħıßæœς’]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

/** Folds the items once, and returns a search that finds those with the term in any one field. */
export function createSearch<T>(
  items: readonly T[],
  fieldsOf: (item: T) => string[],
): (term: string) => readonly T[] {
  const index = items.map((item) => fieldsOf(item).map(fold).join("\n"));
  return (term) => {
    const wanted = fold(term);
    return items.filter((_, position) => index[position]?.includes(wanted));
  };
}
