import { listed, quote } from "../../content/wording";
import type { ImportProblems } from "../import-error";
import { textKey } from "../values/text";
import { match } from "./match";
import { type Incoming, joinRepeats } from "./repeats";
import { type Entry, type ListChange, type Row, type Rules, unchanged, withoutGaps } from "./types";

export interface MergeOptions {
  /** Remove the entries that the rows lack. */
  replace: boolean;
  /** A speaker comes up once for each talk, which is worth no note. */
  expectRepeats?: boolean;
}

function noteRepeats<T>(
  { where, fields, rows }: Incoming<T>,
  rules: Rules<T>,
  remarks: ImportProblems,
): void {
  for (const repeat of rows.slice(1)) {
    remarks.note(
      `${repeat.where} repeats ${where.toLowerCase()} (${quote(rules.title(fields))}): one entry is made, and the later values count.`,
    );
  }
}

function reportUnsure<T extends Entry>(
  { where, fields }: Row<T>,
  candidates: readonly T[],
  rules: Rules<T>,
  remarks: ImportProblems,
): void {
  const ids = listed(
    candidates.slice(0, 10).map(({ id = "" }) => quote(id)),
    "or",
  );
  const rivalry = candidates.length === 1 ? ", and so could another row" : "";
  const fix =
    fields.sourceId === undefined
      ? 'Add an "ID" column that gives this row the id that you mean, or a new one; or remove the old entries first.'
      : `Add "sourceId": ${quote(fields.sourceId)} to the entry that it is, or remove the old entries first.`;
  remarks.fault(
    where,
    `${quote(rules.title(fields))} is ambiguous: it could be the entry ${ids}${rivalry}. ${fix}`,
  );
}

/** The stand-in that each row replaces under the same id. */
function standInsTakenOver<T extends Entry>(
  rows: readonly Row<T>[],
  standIns: readonly T[],
  rules: Rules<T>,
): Map<Row<T>, T> {
  if (!rules.isLinkedTo) return new Map();
  const { matches } = match(rows, standIns, []);
  const taken = new Set(matches.values());
  const byTitle = match(
    rows.filter((row) => row.fields.id === undefined && !matches.has(row)),
    standIns.filter((entry) => !taken.has(entry)),
    [{ key: (entry) => textKey(rules.title(entry)) }],
  );
  return new Map([...matches, ...byTitle.matches]);
}

/** Works out what the rows do to a list. Nothing is changed in place. */
export function mergeList<T extends Entry>(
  existing: readonly T[],
  rows: readonly Row<T>[],
  rules: Rules<T>,
  options: MergeOptions,
  remarks: ImportProblems,
): ListChange<T> {
  const incoming = joinRepeats(rows, rules, remarks);
  const real = existing.filter((entry) => !entry.sample);
  const { matches, unsure } = match(incoming, real, rules.steps);
  // With bad rows left out, a doubt might be no real one. A row with an id of its own is simply new.
  const doubts = remarks.hasFaults ? [] : [...unsure].filter(([row]) => row.fields.id === undefined);
  for (const [row, candidates] of doubts) reportUnsure(row, candidates, rules, remarks);

  const takenOver = standInsTakenOver(
    incoming.filter((row) => !matches.has(row)),
    existing.filter((entry) => entry.sample),
    rules,
  );
  const holders: Entry[] = [...(rules.isLinkedTo ? existing : real), ...incoming.map((row) => row.fields)];
  const newId = rules.ids?.(holders.flatMap(({ id }) => id ?? []));

  function updated(old: T, { where, fields, clears = [] }: Row<T>): T {
    if (fields.id !== undefined && fields.id !== old.id) {
      remarks.note(
        `${where}: ${quote(rules.title(fields))} keeps the id ${quote(old.id ?? "")}, not ${quote(fields.id)}.`,
      );
    }
    const entry: T = { ...old, ...fields, id: old.id };
    for (const field of clears) Reflect.deleteProperty(entry, field);
    return withoutGaps(rules.adjust?.(entry, old, fields) ?? entry);
  }

  function created({ fields }: Row<T>, standIn: T | undefined): T {
    const values: Record<string, unknown> = {
      ...fields,
      id: standIn?.id ?? fields.id ?? newId?.(rules.title(fields)),
    };
    const entry = Object.fromEntries(rules.order.map((key) => [key, values[key]])) as unknown as T;
    return withoutGaps(rules.adjust?.(entry, entry, fields) ?? entry);
  }

  const change = unchanged(existing);
  const successors = new Map<T, T>();
  for (const row of incoming) {
    if (!options.expectRepeats) noteRepeats(row, rules, remarks);
    const old = matches.get(row);
    const entry = old ? updated(old, row) : created(row, takenOver.get(row));
    const predecessor = old ?? takenOver.get(row);
    if (predecessor) successors.set(predecessor, entry);
    else change.added.push(entry);
    for (const source of row.rows) change.entryOf.set(source, entry);
  }
  change.after = existing.map(
    (entry) => successors.get(entry) ?? (entry.sample || options.replace ? undefined : entry),
  );
  change.lacking = options.replace ? [] : real.filter((entry) => !successors.has(entry));
  return change;
}
