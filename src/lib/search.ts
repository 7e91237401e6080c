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

/** A folded text with the ways in which people type it: "md. example" also as "md example", "a.k.m." as "akm". */
function spellingsOf(text: string): string {
  if (!/[.,-]/.test(text)) return text;
  return [...new Set([text, text.replace(/ ?[.,-]+ ?/g, " "), text.replaceAll(".", "")])].join("\n");
}

/** Folds the items once, and returns a search that finds those with the term in any one field. */
export function createSearch<T>(
  items: readonly T[],
  fieldsOf: (item: T) => string[],
): (term: string) => readonly T[] {
  const index = items.map((item) =>
    fieldsOf(item)
      .map((field) => spellingsOf(fold(field)))
      .join("\n"),
  );
  // The same term is asked for twice: on a key, and when its results are shown.
  let last = { term: "", found: items };
  return (term) => {
    if (term === last.term) return last.found;
    const wanted = fold(term);
    const withoutStops = wanted.replace(/(\p{L})\. /gu, "$1 ");
    const found = items.filter(
      (_, position) => index[position]?.includes(wanted) || index[position]?.includes(withoutStops),
    );
    last = { term, found };
    return found;
  };
}

const PUNCTUATION = /(?:(?!#)\p{P})+/gu;

/** A text as `hasEveryWord` reads it: split at punctuation, and again without it, so "A.K.M." is also "akm". */
export function searchableText(text: string): string {
  const folded = fold(text);
  const [split, joined] = [folded.replace(PUNCTUATION, " "), folded.replace(PUNCTUATION, "")];
  return split === joined ? ` ${split}` : ` ${split} ${joined}`;
}

/** Tests a `searchableText` for every word of `term`, in any order and whatever the punctuation. */
export function hasEveryWord(term: string): (text: string) => boolean {
  // One or two letters are inside most words, so a word as short as "AI" must begin one.
  const asSought = (word: string): string => (/^[a-z\d]{1,2}$/.test(word) ? ` ${word}` : word);
  const words = fold(term)
    .split(" ")
    .map((word) => word.split(PUNCTUATION).filter(Boolean))
    .map((parts) => ({ parts: parts.map((part) => ` ${part}`), whole: asSought(parts.join("")) }));
  return (text) =>
    words.every(({ parts, whole }) => text.includes(whole) || parts.every((part) => text.includes(part)));
}

/** A search for the items that have every word of a term. Their texts are read at its first use. */
export function createWordSearch<T>(items: readonly T[], textOf: (item: T) => string): (term: string) => T[] {
  let texts: string[] | undefined;
  return (term) => {
    if (!term) return [...items];
    const index = (texts ??= items.map((item) => searchableText(textOf(item))));
    const matches = hasEveryWord(term);
    return items.filter((_, position) => matches(index[position] ?? ""));
  };
}
