import { diffIndices } from "node-diff3";
import type { Versions } from "./values";

/** Lines that two people changed in different ways. */
export type Clash = Versions<string> & { present: string };

/** What one person did to a text, line by line. Both lists are indexed by the lines of the base text. */
interface LineEdits {
  /** The new text of each line, or undefined where the line was removed. */
  lines: (string | undefined)[];
  /** The lines that were inserted before each line. The last item holds those added at the end. */
  inserted: string[][];
}

/** Past this many comparisons, the lines of a changed block are paired by their order alone. */
const MOST_COMPARISONS = 40_000;

const splitWords = (line: string): Set<string> => new Set(line.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** The share of words that two lines have in common, from 0 to 1. */
function measureOverlap(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

/**
 * Finds the new line that each old line of a changed block became, as pairs of indexes in rising order. For example,
 * if a sentence was corrected and a section was added under it, the sentence is paired and the section is not.
 */
function pairLines(
  oldLines: readonly string[],
  newLines: readonly string[],
  otherVersion: ReadonlySet<string>,
): Map<number, number> {
  const newWords = oldLines.length * newLines.length <= MOST_COMPARISONS ? newLines.map(splitWords) : [];
  const anchors: [number, number][] = [];
  oldLines.forEach((line, at) => {
    const words = splitWords(line);
    const first = (anchors.at(-1)?.[1] ?? -1) + 1;
    const scores = newWords.slice(first).map((other) => measureOverlap(words, other));
    const best = Math.max(...scores);
    if (best >= 0.5) anchors.push([at, first + scores.indexOf(best)]);
  });

  // Between two lines that were recognised, the others are taken to have been rewritten in order.
  const pairs = new Map<number, number>();
  let [oldAt, newAt] = [0, 0];
  for (const [oldEnd, newEnd] of [...anchors, [oldLines.length, newLines.length] as const]) {
    for (; oldAt < oldEnd && newAt < newEnd; newAt += 1) {
      const [oldLine = "", newLine = ""] = [oldLines[oldAt], newLines[newAt]];
      // A line to spare is an insertion if it is empty, or if the other person has it beside the old line.
      const isInsertion = !newLine || (otherVersion.has(newLine) && otherVersion.has(oldLine));
      if (!isInsertion || newEnd - newAt <= oldEnd - oldAt) pairs.set(oldAt++, newAt);
    }
    if (oldEnd < oldLines.length) pairs.set(oldEnd, newEnd);
    [oldAt, newAt] = [oldEnd + 1, newEnd + 1];
  }
  return pairs;
}

function findEdits(base: string[], edited: string[], otherVersion: ReadonlySet<string>): LineEdits {
  const edits: LineEdits = { lines: [...base], inserted: [...base, ""].map(() => []) };
  for (const { buffer1, buffer1Content: oldLines, buffer2Content: newLines } of diffIndices(base, edited)) {
    const [start] = buffer1;
    const pairs = pairLines(oldLines, newLines, otherVersion);
    let next = 0;
    oldLines.forEach((_, at) => {
      const target = pairs.get(at);
      edits.lines[start + at] = target === undefined ? undefined : newLines[target];
      if (target === undefined) return;
      edits.inserted[start + at]?.push(...newLines.slice(next, target));
      next = target + 1;
    });
    edits.inserted[start + oldLines.length]?.push(...newLines.slice(next));
  }
  return edits;
}

/** Two insertions at one place are both kept, unless one holds the other, as after a save whose answer was lost. */
function joinInsertions(mine: string[], theirs: string[]): string[] {
  const holds = (outer: string[], inner: string[]): boolean =>
    inner.length === 0 || (outer.length > 0 && `\n${outer.join("\n")}\n`.includes(`\n${inner.join("\n")}\n`));
  if (holds(theirs, mine)) return theirs;
  return holds(mine, theirs) ? mine : [...theirs, ...mine];
}

/**
 * Merges two people's changes to a text. Changes to different lines are all kept, even where the lines are neighbours.
 * `decide` is called for each run of lines that both changed, and returns the text to put there.
 */
export function mergeLines(
  { base, wanted }: Versions<string>,
  present: string,
  decide: (clash: Clash) => string,
): string {
  if (present === base || present === wanted) return wanted;
  const lines = base.split("\n");
  const [myLines, theirLines] = [wanted.split("\n"), present.split("\n")];
  const mine = findEdits(lines, myLines, new Set(theirLines));
  const theirs = findEdits(lines, theirLines, new Set(myLines));
  const merged: string[] = [];
  let clashing: number[] = [];

  function decideClash(): void {
    if (clashing.length === 0) return;
    const join = (all: LineEdits["lines"]): string => clashing.flatMap((at) => all[at] ?? []).join("\n");
    const chosen = decide({ base: join(lines), wanted: join(mine.lines), present: join(theirs.lines) });
    if (chosen) merged.push(chosen);
    clashing = [];
  }

  for (let at = 0; at <= lines.length; at += 1) {
    const inserted = joinInsertions(mine.inserted[at] ?? [], theirs.inserted[at] ?? []);
    const [old, myLine, theirLine] = [lines[at], mine.lines[at], theirs.lines[at]];
    const isClash = myLine !== old && theirLine !== old && myLine !== theirLine;
    if (inserted.length > 0 || !isClash) decideClash();
    for (const line of inserted) merged.push(line);
    const line = myLine === old ? theirLine : myLine;
    if (isClash) clashing.push(at);
    else if (line !== undefined) merged.push(line);
  }
  return merged.join("\n");
}
