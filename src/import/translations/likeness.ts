// A translation is looked up by its text, so nothing records that one text took the place of another. This module
// works it out from how alike they are. The result is only ever offered to a person.
import { diffIndices } from "node-diff3";

/** The start of a long text is enough to recognise it. */
const COMPARED_LENGTH = 300;
const LEAST_LIKENESS = 0.5;
/** A run of letters that more old texts share says little, and counting it would make the search quadratic. */
const MOST_SHARING = 20;
const CANDIDATES = 3;

/** The runs of three characters in a text. They need no spaces between words, so they suit every script. */
function listRuns(text: string): Set<string> {
  const padded = `  ${text.slice(0, COMPARED_LENGTH).toLowerCase()}  `;
  const runs = new Set<string>();
  for (let at = 3; at <= padded.length; at += 1) runs.add(padded.slice(at - 3, at));
  return runs;
}

/** From 0 to 1. In a short text one typo spoils most runs, so the unchanged start and end count too. */
function measureLikeness(a: string, b: string): number {
  const [ours, theirs] = [listRuns(a), listRuns(b)];
  const shared = [...ours].filter((run) => theirs.has(run)).length;
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start += 1;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end += 1;
  return Math.max((2 * shared) / (ours.size + theirs.size), (start + end) / Math.max(a.length, b.length));
}

export const isAlike = (a: string, b: string): boolean => measureLikeness(a, b) >= LEAST_LIKENESS;

/** The lines in which two versions of a page differ. Empty lines around them are left out. */
export function findChangedLines(before: string, after: string): [string, string] {
  const found = diffIndices(before.split("\n"), after.split("\n"));
  return [
    found
      .flatMap(({ buffer1Content }) => buffer1Content)
      .join("\n")
      .trim(),
    found
      .flatMap(({ buffer2Content }) => buffer2Content)
      .join("\n")
      .trim(),
  ];
}

/** For each new text that looks like a changed old text, that old text. No old text is given twice. */
export function pairChangedTexts(fresh: readonly string[], old: readonly string[]): Map<string, string> {
  const pairs = new Map<string, string>();
  if (old.length === 0) return pairs;
  const oldByRun = new Map<string, string[]>();
  for (const text of old)
    for (const run of listRuns(text)) if (!oldByRun.get(run)?.push(text)) oldByRun.set(run, [text]);

  const scored = fresh.flatMap((text) => {
    const counts = new Map<string, number>();
    for (const run of listRuns(text)) {
      const sharing = oldByRun.get(run) ?? [];
      if (sharing.length <= MOST_SHARING)
        for (const other of sharing) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
    const likeliest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, CANDIDATES);
    return likeliest.map(([other]) => ({ text, other, score: measureLikeness(text, other) }));
  });
  const free = new Set(old);
  for (const { text, other, score } of scored.sort((a, b) => b.score - a.score))
    if (score >= LEAST_LIKENESS && !pairs.has(text) && free.delete(other)) pairs.set(text, other);
  return pairs;
}
