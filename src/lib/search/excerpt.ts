import { locateTerms, type Term, type TermMatch } from "./terms";

/** A text in pieces, of which every second one is a match: ["Ask for a ", "visa", " letter"]. */
export type MarkedText = string[];

/** An excerpt's length, and how much of it comes before its first match, in characters. */
const EXCERPT = { length: 170, lead: 45 };

/** A common word may match a long page thousands of times, so only the first matches are tried as a beginning. */
const MOST_TRIED = 100;

function splitAtMatches(
  text: string,
  matches: readonly TermMatch[],
  from: number,
  until: number,
): MarkedText {
  const cuts = [from];
  for (const { start, end } of matches.filter((match) => match.start >= from && match.end <= until)) {
    const lastEnd = cuts.at(-1) ?? from;
    if (cuts.length > 1 && start <= lastEnd) cuts[cuts.length - 1] = Math.max(end, lastEnd);
    else cuts.push(start, end);
  }
  const pieces = cuts.map((cut, index) => text.slice(cut, cuts[index + 1] ?? until));
  if (from > 0) pieces[0] = `…${pieces[0]}`;
  if (until < text.length) pieces.push(`${pieces.pop()}…`);
  return pieces;
}

export const markTerms = (text: string, terms: readonly Term[]): MarkedText =>
  splitAtMatches(text, locateTerms(text, terms), 0, text.length);

/** Moves a cut on to the next space if one is near. Otherwise it only avoids splitting an emoji or a rare letter. */
function findCut(text: string, position: number): number {
  if (position <= 0) return 0;
  const space = text.slice(position, position + 20).indexOf(" ");
  if (space >= 0) return position + space;
  return Math.min(text.length, position + Number(/[\udc00-\udfff]/.test(text.charAt(position))));
}

/** The part of a text that has the most of the terms, or its beginning if it has none. */
export function buildExcerpt(text: string, terms: readonly Term[]): MarkedText {
  const matches = locateTerms(text, terms);
  const countTermsAfter = ({ start }: TermMatch): number => {
    const near = matches.filter(
      (match) => match.start >= start && match.end <= start + EXCERPT.length - EXCERPT.lead,
    );
    return new Set(near.map(({ term }) => term)).size;
  };
  const [best] = matches
    .slice(0, MOST_TRIED)
    .map((match) => ({ start: match.start, count: countTermsAfter(match) }))
    .sort((a, b) => b.count - a.count);
  const cut = findCut(text, Math.min((best?.start ?? 0) - EXCERPT.lead, text.length - EXCERPT.length));
  const from = text.charAt(cut) === " " ? cut + 1 : cut;
  return splitAtMatches(text, matches, from, findCut(text, from + EXCERPT.length));
}
