/**
 * Walks the segments of a path, correcting typos, for as long as they exist in the site. Returns the last page that
 * it passed.
 */
function followParts(parts: readonly string[], pages: readonly string[]): string | undefined {
  let path = "/";
  let nearest: string | undefined;
  for (const part of parts) {
    const start = path;
    const names = pages.flatMap(
      (page) => (page.startsWith(start) && page.slice(start.length).split("/")[0]) || [],
    );
    // 2024 is one digit from 2025, but it is another year and no typo.
    const name = /^\d+$/.test(part) ? names.find((each) => each === part) : findNearMiss(part, names);
    if (!name) break;
    path += `${name}/`;
    if (pages.includes(path)) nearest = path;
  }
  return nearest;
}

/**
 * The one of `pages` that is nearest to an address with no page, if any is nearer than the home page:
 * "/shedule.html" gives "/schedule/", and so does "/2030/talks/dropped/" while 2030 is the current edition.
 */
export function findNearestPage(address: string, pages: readonly string[]): string | undefined {
  const parts = address
    .replace(/^(\/\d{4})\/talks\b/, "$1/schedule")
    .replace(/\.\w+$/, "")
    .split("/")
    .filter(Boolean);
  // The current edition's lists have no year in their address.
  return (
    followParts(parts, pages) ??
    (/^\d{4}$/.test(parts[0] ?? "") ? followParts(parts.slice(1), pages) : undefined)
  );
}

const normaliseName = (name: string): string =>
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

/**
 * Returns the known name that `typed` is probably a typo of. Short names may differ by only one letter, or "note"
 * would match "name".
 */
export function findNearMiss(typed: string, known: readonly string[]): string | undefined {
  const word = normaliseName(typed);
  const candidates = known.map(normaliseName);
  for (const [edits, shortest] of [0, 2, 6].entries()) {
    const index = candidates.findIndex(
      (other) => Math.min(word.length, other.length) >= shortest && isWithin(word, other, edits),
    );
    if (index >= 0) return known[index];
  }
  return undefined;
}
