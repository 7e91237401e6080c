/** Lowercases a text and strips the accents from Latin letters. */
const normaliseText = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** A test for the texts that hold every word of `typed`, in any order. */
export function createMatcher(typed: string): (text: string) => boolean {
  const words = normaliseText(typed)
    .split(/[\s,]+/)
    .filter(Boolean);
  return (text) => {
    const within = words.length > 0 ? normaliseText(text) : "";
    return words.every((word) => within.includes(word));
  };
}

/** All that a value says, as one text to search. */
export const collectText = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? Object.entries(value)
        .flatMap(([key, part]) => (key.startsWith("_") ? [] : collectText(part)))
        .join(" ")
    : String(value ?? "");
