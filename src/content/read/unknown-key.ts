import type { ProblemList, SourceLocation } from "../problem";
import { didYouMean, joinWords, quote } from "../wording";

const CONTACT_KEY =
  /e[\s_-]?mail|^mail|phone|mobile|whats[\s_-]?app|^(tel|cell)(?![a-z])|contact[\s_-]?n[ou]/i;

const MOST_KEYS_LISTED = 30;

export const isEmailAddress = (text: string): boolean =>
  text.length < 255 && /^[^\s@:/]+@[^\s@/]+\.[a-z]{2,}$/i.test(text);

const isContactValue = (value: unknown): boolean =>
  typeof value === "string" && (isEmailAddress(value.trim()) || /^(\+\d|0)[\d ()-]{9,18}$/.test(value));

export interface UnknownKey {
  key: string;
  value: unknown;
  known: readonly string[];
  /** The known key that this one is a near miss of. */
  guess: string | undefined;
}

/** Never repeats the value: a report can end up in a public log. */
export function reportUnknownKey(
  { key, value, known, guess }: UnknownKey,
  place: SourceLocation,
  problems: ProblemList,
): void {
  if (guess !== undefined) {
    problems.error(place, `${quote(key)} is not a known field.`, didYouMean(guess, "Remove it."));
  } else if (CONTACT_KEY.test(key) || isContactValue(value)) {
    problems.warning(
      place,
      `${quote(key)} looks like an e-mail or phone field. The site leaves it out, but the repository itself may be public.`,
      "Remove it from this file.",
    );
  } else {
    problems.warning(
      place,
      `${quote(key)} is not a known field, so the site leaves it out.`,
      known.length > MOST_KEYS_LISTED
        ? "Remove it, or look its name up in the content reference."
        : `Remove it, or use one of ${joinWords(known.map(quote), "or")}.`,
    );
  }
}
