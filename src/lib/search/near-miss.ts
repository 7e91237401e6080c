const squash = (name: string): string =>
  name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/** Whether at most `edits` letters added, dropped, changed or swapped turn one text into the other. */
function isWithin(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (a[same] === b[same]) same += 1;
  const after = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(same + skipA), b.slice(same + skipB), edits - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** The known name that `typed` is a slip for. Short names get one slip, or "note" would be "name". */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const word = squash(typed);
  const candidates = known.map(squash);
  for (const [edits, shortest] of [0, 2, 6].entries()) {
    const index = candidates.findIndex(
      (other) => Math.min(word.length, other.length) >= shortest && isWithin(word, other, edits),
    );
    if (index >= 0) return known[index];
  }
  return undefined;
}
