import type { ListEntry, MatchStep } from "../lists/types";
import { groupBy } from "../../lib/util/group-by";
import type { Row } from "./types";

export interface Matching<T> {
  matches: Map<Row<T>, T>;
  /** The rows that match several entries, or that compete with another row for one entry. */
  unsure: Map<Row<T>, T[]>;
}

const BY_ID: MatchStep<ListEntry> = { key: (entry) => entry.id?.toLowerCase() };

/**
 * Pairs rows with entries, one to one, by trying each step in turn. `known` has the pairs that are settled already.
 * `isWhole` says that the rows are meant as the whole list, which allows the steps that are only guesses.
 */
export function match<T extends ListEntry>(
  rows: readonly Row<T>[],
  entries: readonly T[],
  steps: readonly MatchStep<T>[],
  known: ReadonlyMap<Row<T>, T> = new Map(),
  isWhole = false,
): Matching<T> {
  const matches = new Map<Row<T>, T>();
  const unsure = new Map<Row<T>, T[]>();
  const freeRows = new Set(rows);
  const freeEntries = new Set(entries);
  // A copied entry has the same `sourceId` as its original, and then that id identifies neither of them.
  const bySource = groupBy(entries, (entry) => entry.sourceId);
  const isSourced = (entry: T): boolean => bySource.get(entry.sourceId ?? "")?.length === 1;

  function pair(row: Row<T>, entry: T | undefined): void {
    if (!entry || matches.has(row) || !freeEntries.has(entry)) return;
    matches.set(row, entry);
    freeRows.delete(row);
    freeEntries.delete(entry);
  }

  function take({ key, entryKey = key, several, acrossSources }: MatchStep<T>): void {
    if (freeRows.size === 0 || freeEntries.size === 0) return;
    const entriesByKey = groupBy(freeEntries, entryKey);
    for (const [name, group] of groupBy(freeRows, (row) => key(row.fields))) {
      const found = entriesByKey.get(name) ?? [];
      const unsourced = acrossSources ? found : found.filter((entry) => !isSourced(entry));
      const unsourcedRows = acrossSources ? group : group.filter((row) => row.fields.sourceId === undefined);
      group.forEach((row, index) => {
        const candidates = row.fields.sourceId === undefined ? found : unsourced;
        const [first] = candidates;
        if (!first) return;
        const rivals = isSourced(first) ? unsourcedRows : group;
        const areAsMany = candidates.length === found.length && found.length === group.length;
        if (candidates.length === 1 && rivals.length === 1) pair(row, first);
        else if (several === "stop") unsure.set(row, candidates);
        else if (several === "fill" || (several === "pair" && areAsMany)) pair(row, found[index]);
      });
    }
  }

  for (const row of rows) pair(row, bySource.get(row.fields.sourceId ?? "")?.find(isSourced));
  for (const [row, entry] of known) pair(row, entry);
  // The steps are repeated, because a pair that a late step finds can leave an earlier step with a single candidate.
  for (let paired = -1; paired < matches.size;) {
    paired = matches.size;
    unsure.clear();
    [BY_ID, ...steps.filter(({ isGuess }) => !isGuess)].forEach(take);
  }
  if (isWhole || matches.size * 2 >= entries.length) steps.filter(({ isGuess }) => isGuess).forEach(take);
  for (const row of matches.keys()) unsure.delete(row);
  return { matches, unsure };
}
