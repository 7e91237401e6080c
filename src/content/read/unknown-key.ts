import type { ProblemList, SourceLocation } from "../problem";

const CONTACT_KEY =
  /e[\s_-]?mail|^mail|phone|mobile|whats[\s_-]?app|^(tel|cell)(?![a-z])|contact[\s_-]?n[ou]/i;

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
    problems.error(place, "misspelt-key", { key, guess });
  } else if (CONTACT_KEY.test(key) || isContactValue(value)) {
    problems.warning(place, "contact-key", { key });
  } else {
    problems.warning(place, "unknown-key", { key, known });
  }
}
