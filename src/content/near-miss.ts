import { findNearMiss } from "../lib/search/near-miss";

export { findNearMiss as nearMiss };

export type Guess = (typed: string) => string | undefined;

const MOST_COMPARISONS = 100_000;

/**
 * Returns a function for "Did you mean…?", which also matches the beginning of a name. It stops guessing after a
 * fixed amount of work, so that thousands of typos among thousands of names stay quick.
 */
export function createGuesser(known: readonly string[]): Guess {
  const guesses = new Map<string, string | undefined>();
  return (typed) => {
    if (!guesses.has(typed) && guesses.size * known.length < MOST_COMPARISONS) {
      const start = typed.toLowerCase();
      const longer = (name: string): boolean => start.length > 2 && name.toLowerCase().startsWith(start);
      guesses.set(typed, findNearMiss(typed, known) ?? known.find(longer));
    }
    return guesses.get(typed);
  };
}
