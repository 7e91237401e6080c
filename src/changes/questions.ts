import { quote } from "../content/wording";
import type { Clash } from "./merge-lines";

/** What a save cannot decide by itself. */
export interface Question {
  /** The labels and names that lead to what it is about, such as ["Ada", "Job title"]. */
  place: readonly string[];
  text: string;
  /** The words for each answer. */
  options: Record<string, string>;
  /** The texts to show side by side, where two people changed the same thing. */
  clash?: Clash;
  /** The writer's own change, to show side by side, where the question is about that. */
  change?: [before: string, after: string];
  /** The file that the clash is in, and who wrote the present text if the history says so. */
  file?: string;
  author?: string;
}

/** Returns the writer's answer, or undefined while there is none. The merge then goes on with the writer's own version. */
export type Ask = (question: Question) => string | undefined;

export const unanswered: Ask = () => undefined;

type Place = Question["place"];

/** Asks which of two versions should stay. Lines of a longer text can both be kept, which a date or a name cannot. */
export function chooseVersion(
  ask: Ask,
  place: Place,
  clash: Clash,
  canKeepBoth: boolean,
): "mine" | "theirs" | "both" {
  const both = canKeepBoth && clash.wanted && clash.present ? { both: "Keep both" } : undefined;
  const text = "Someone else has changed this too. Which should stay? All other changes are kept.";
  const answer = ask({ place, text, clash, options: { mine: "Keep mine", theirs: "Keep theirs", ...both } });
  return answer === "theirs" || answer === "both" ? answer : "mine";
}

/** The text that the writer chooses for some clashing lines. */
export function chooseLines(ask: Ask, place: Place, clash: Clash, canKeepBoth = true): string {
  const { wanted, present } = clash;
  // Two paragraphs need an empty line between them, and two items of a list or rows of a table must have none.
  const gap = /^\s*([-*+|]|\d+[.)])/.test(wanted) ? "\n" : "\n\n";
  return { mine: wanted, theirs: present, both: present + gap + wanted }[
    chooseVersion(ask, place, clash, canKeepBoth)
  ];
}

const prefersMine = (ask: Ask, place: Place, text: string, mine: string, theirs: string): boolean =>
  ask({ place, text, options: { mine, theirs } }) !== "theirs";

export const restoresRemoved = (ask: Ask, place: Place): boolean =>
  prefersMine(
    ask,
    place,
    "Someone else has removed this.",
    "Put it back, with my change",
    "Leave it removed",
  );

export const removesChanged = (ask: Ask, place: Place): boolean =>
  prefersMine(ask, place, "Someone else has changed this.", "Remove it anyway", "Keep it");

export const replacesFile = (ask: Ask, place: Place): boolean =>
  prefersMine(ask, place, "Another file has this name already.", "Replace it", "Keep the one that is there");

/** Asks which of some entries is the one that the writer changed. Returns its index, or undefined for none of them. */
export function chooseEntry(
  ask: Ask,
  place: Place,
  summary: string,
  candidates: [index: number, summary: string][],
): number | undefined {
  const text = `Someone else changed this list, and ${quote(summary)} is no longer there as you saw it. Which is it now?`;
  const options = Object.fromEntries(candidates.map(([index, words]) => [`entry ${index}`, words]));
  const answer = ask({ place, text, options: { ...options, none: "None of these" } });
  return candidates.find(([index]) => answer === `entry ${index}`)?.[0];
}
