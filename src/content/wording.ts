const LONGEST_QUOTE = 100;

/** An editor's value inside a message: on one line, and cut short when long. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;

export const joinWords = (items: readonly string[], last: "and" | "or" = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;

/** Puts a guess, where there is one, before a fix that starts with a capital. */
export const didYouMean = (guess: string | undefined, fix: string): string =>
  guess === undefined
    ? fix
    : `Did you mean ${quote(guess)}? Otherwise ${fix.charAt(0).toLowerCase()}${fix.slice(1)}`;

/** A path as one word of a command, in any shell. */
export const shellWord = (word: string): string => (/^[\w./:-]+$/.test(word) ? word : `"${word}"`);

export const getErrorMessage = (error: unknown): string =>
  typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
