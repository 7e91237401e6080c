import { groupBy } from "../../lib/group-by";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const present = (fields: object): [string, unknown][] =>
  Object.entries(fields).filter(([, value]) => value !== undefined);

/** Equal for two values that JSON would write alike, whatever the order of their keys. */
const fingerprint = (value: unknown): string | undefined =>
  JSON.stringify(value, (_, part: unknown) =>
    isFields(part) ? Object.fromEntries(present(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const isEqual = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === "object" && typeof b === "object" && fingerprint(a) === fingerprint(b));

const MOST_COMPARISONS = 100_000;

function likeness(a: unknown, b: unknown): number {
  if (!isFields(a) || !isFields(b)) return 0;
  const keys = [...new Set([...present(a), ...present(b)].map(([key]) => key))];
  return keys.filter((key) => isEqual(a[key], b[key])).length / keys.length;
}

/** For each entry of `after`, the index of the one in `before` that it was: the same, of the same id, or much like it. */
export function originsOf(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  const origins = after.map((): number | undefined => undefined);
  const free = new Set(before.keys());
  function pair(at: number, origin: number | undefined): void {
    if (origin !== undefined && free.delete(origin)) origins[at] = origin;
  }
  const unpaired = (): number[] => [...after.keys()].filter((at) => origins[at] === undefined);
  for (const keyOf of [
    fingerprint,
    (entry: unknown) => (isFields(entry) ? fingerprint(entry.id) : undefined),
  ]) {
    const byKey = groupBy([...free].reverse(), (index) => keyOf(before[index]));
    for (const at of unpaired()) pair(at, byKey.get(keyOf(after[at]) ?? "")?.pop());
  }
  const isFew = free.size * unpaired().length <= MOST_COMPARISONS;
  for (const at of isFew ? unpaired() : []) {
    const scores = [...free].map((index) => ({ index, score: likeness(before[index], after[at]) }));
    pair(at, scores.filter(({ score }) => score > 0.5).sort((a, b) => b.score - a.score)[0]?.index);
  }
  // In a list that is as long as it was, what stands in the old place was edited there.
  if (before.length === after.length) for (const at of unpaired()) pair(at, at);
  return origins;
}
