import { fold, hasEveryWord, toSearchableText } from "./fold-text";

/** Adds the other ways in which people type a text: "md example" for "md. example", and "akm" for "a.k.m.". */
function addSpellings(text: string): string {
  if (!/[.,-]/.test(text)) return text;
  return [...new Set([text, text.replace(/ ?[.,-]+ ?/g, " "), text.replaceAll(".", "")])].join("\n");
}

/** Indexes the items, and returns a function that finds those with the term in any one field. */
export function createSearch<T>(
  items: readonly T[],
  getFields: (item: T) => string[],
): (term: string) => readonly T[] {
  const index = items.map((item) =>
    getFields(item)
      .map((field) => addSpellings(fold(field)))
      .join("\n"),
  );
  // The last result is cached, because each term is searched twice: on the keystroke and on rendering.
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

/** A search for the items that have every word of a term. Their texts are read at its first use. */
export function createWordSearch<T>(
  items: readonly T[],
  getText: (item: T) => string,
): (term: string) => T[] {
  let texts: string[] | undefined;
  return (term) => {
    if (!term) return [...items];
    const index = (texts ??= items.map((item) => toSearchableText(getText(item))));
    const matches = hasEveryWord(term);
    return items.filter((_, position) => matches(index[position] ?? ""));
  };
}
