import { quote } from "../../content/wording";

/** What a save cannot decide by itself. */
export interface Question {
  /** The labels and names that lead to what it is about. */
  place: readonly string[];
  text: string;
  /** The words for each answer. */
  options: Record<string, string>;
}

/** Gives the editor's answer, or nothing while there is none. A plan then goes on with the editor's own version. */
export type Ask = (question: Question) => string | undefined;

export const unanswered: Ask = () => undefined;

const prefersMine = (
  ask: Ask,
  place: Question["place"],
  text: string,
  mine: string,
  theirs: string,
): boolean => ask({ place, text, options: { mine, theirs } }) !== "theirs";

/** Two long texts may differ only far from their start, so each is quoted from near its first difference. */
function quoted(text: string, other: string): string {
  const same = text.split("").findIndex((letter, at) => letter !== other[at]);
  const from = Math.max((same < 0 ? text.length : same) - 30, 0);
  return text ? quote((from > 0 ? "…" : "") + text.slice(from).replace(/\s+/g, " ")) : "nothing";
}

export const keepsMine = (ask: Ask, place: Question["place"], mine: string, theirs: string): boolean =>
  prefersMine(
    ask,
    place,
    "Someone else has changed this too. Which should stay?",
    `Mine: ${quoted(mine, theirs)}`,
    `Theirs: ${quoted(theirs, mine)}`,
  );

export const restoresRemoved = (ask: Ask, place: Question["place"]): boolean =>
  prefersMine(
    ask,
    place,
    "Someone else has removed this.",
    "Put it back, with my change",
    "Leave it removed",
  );

export const removesChanged = (ask: Ask, place: Question["place"]): boolean =>
  prefersMine(ask, place, "Someone else has changed this.", "Remove it anyway", "Keep it");

export const replacesFile = (ask: Ask, name: string): boolean =>
  prefersMine(ask, [name], "Another file has this name already.", "Replace it", "Keep the one that is there");
