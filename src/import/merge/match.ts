import { groupBy } from "../../lib/group-by";
import type { Entry, MatchStep, Row } from "./types";

export interface Matching<T> {
  matches: Map<Row<T>, T>;
  /** The rows that could be any of several entries, or that contend for one. */
  unsure: Map<Row<T>, T[]>;
}

export const BY_ID: MatchStep<Entry> = { key: (entry) => entry.id?.toLowerCase() };

/** Pairs rows with entries, one to one. Two that have different ids from an export are never paired. */
export function match<T extends Entry>(
  rows: readonly Row<T>[],
  entries: readonly T[],
  steps: readonly MatchStep<T>[],
): Matching<T> {
  const matches = new Map<Row<T>, T>();
  const unsure = new Map<Row<T>, T[]>();
  const freeRows = new Set(rows);
  const freeEntries = new Set(entries);
  // An entry that was copied by hand shares its original's export id, which then says nothing.
  const bySource = groupBy(entries, (entry) => entry.sourceId);
  const isSourced = (entry: T): boolean => bySource.get(entry.sourceId ?? "")?.length === 1;

  function pair(row: Row<T>, entry: T | undefined): void {
    if (!entry) return;
    matches.set(row, entry);
    freeRows.delete(row);
    freeEntries.delete(entry);
  }

  function take({ key, several }: MatchStep<T>): void {
    const entriesByKey = groupBy(freeEntries, key);
    for (const [name, group] of groupBy(freeRows, (row) => key(row.fields))) {
      const found = entriesByKey.get(name) ?? [];
      const unsourced = found.filter((entry) => !isSourced(entry));
      const unsourcedRows = group.filter((row) => row.fields.sourceId === undefined);
      group.forEach((row, index) => {
        const candidates = row.fields.sourceId === undefined ? found : unsourced;
        const [first] = candidates;
        if (!first) return;
        const rivals = isSourced(first) ? unsourcedRows : group;
        if (candidates.length === 1 && rivals.length === 1) pair(row, first);
        else if (several === "stop") unsure.set(row, candidates);
        else if (several === "pair" && candidates.length === found.length && found.length === group.length) {
          pair(row, found[index]);
        }
      });
    }
  }

  for (const row of rows) pair(row, bySource.get(row.fields.sourceId ?? "")?.find(isSourced));
  // A late step may leave just one candidate for an earlier one.
  for (let known = -1; known < matches.size;) {
    known = matches.size;
    unsure.clear();
    [BY_ID, ...steps].forEach(take);
  }
  return { matches, unsure };
}
