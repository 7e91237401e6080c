import type { ListEntry, MatchingRules } from "../lists/types";
import { textKey } from "../../lib/text/keys";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { idMaker } from "../values/ids";
import { match } from "./match";
import { noteNamesakes, noteRepeats, reportUnsure } from "./merge-notes";
import { joinRepeats, WITHOUT_IDS } from "./repeats";
import { type ListChange, type Row, startListChange, dropUndefined } from "./types";

export interface MergeOptions<T> {
  rules: MatchingRules<T>;
  /** The keys of a new entry, in the order in which they are written. */
  order: readonly string[];
  /** Remove the entries that the rows lack, but for those that `isSpared` picks. */
  replace?: boolean;
  isSpared?: (entry: T) => boolean;
  /** A speaker comes up once for each talk, which is worth no note. */
  expectRepeats?: boolean;
  /** The rows only add to entries, so a stand-in is an entry like any other. */
  onlyUpdates?: boolean;
  keepsStandIns?: boolean;
}

type Links = { label: string; url: string }[];

/** A file knows some links only: those added by hand stay, and one whose label comes again gets its new address. */
function mergedLinks(old: Links, given: Links): Links {
  const fresh = given.filter(({ url }) => !old.some((link) => link.url === url));
  const kept = old.map((link) => {
    const at = given.some(({ url }) => url === link.url)
      ? -1
      : fresh.findIndex(({ label }) => label === link.label);
    return (at >= 0 && fresh.splice(at, 1)[0]) || link;
  });
  return [...kept, ...fresh];
}

/** The stand-in that each row replaces under the same id. */
function standInsTakenOver<T extends ListEntry>(
  rows: readonly Row<T>[],
  standIns: readonly T[],
  rules: MatchingRules<T>,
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

function updated<T extends ListEntry>(
  old: T,
  { origin, fields, clears = [] }: Row<T>,
  rules: MatchingRules<T>,
  problems: Findings,
): T {
  if ((fields.id ?? old.id) === old.id && rules.isOther?.(fields, old)) {
    const message = `The id ${quote(old.id ?? "")} is that of ${quote(rules.title(old))}, which has nothing in common with this row.`;
    problems.refuse(
      new ImportError(message, "If it is another, let it get a new id with", WITHOUT_IDS),
      origin,
    );
  }
  const entry: T = { ...old, ...fields, id: old.id };
  const [oldLinks, links] = [old, fields].map((each) => (each as { links?: Links }).links);
  if (oldLinks && links) Object.assign(entry, { links: mergedLinks(oldLinks, links) });
  for (const field of clears) Reflect.deleteProperty(entry, field);
  return dropUndefined(rules.adjust?.(entry, old, fields) ?? entry);
}

/** Works out what the rows do to a list. Nothing is changed in place. */
export function mergeList<T extends ListEntry>(
  existing: readonly T[],
  rows: readonly Row<T>[],
  options: MergeOptions<T>,
  problems: Findings,
): ListChange<T> {
  const { rules, order, replace, isSpared, expectRepeats, onlyUpdates } = options;
  const isStandIn = (entry: T): boolean => Boolean(entry.sample) && !onlyUpdates && !options.keepsStandIns;
  const edits = new Map(rows.flatMap((row) => (row.entry ? [[row.entry, row] as const] : [])));
  const incoming = joinRepeats(
    rows.filter(({ entry }) => !entry),
    rules,
    problems,
  );
  const real = existing.filter((entry) => !isStandIn(entry));
  const steps = rules.steps.filter(({ isGuess }) => !isGuess || !expectRepeats);
  const { matches, unsure } = match(
    incoming,
    real.filter((entry) => !edits.has(entry)),
    steps,
    replace,
  );
  // With bad rows left out, a doubt might be no real one. A row with an id of its own is simply new.
  const doubts = problems.hasErrors ? [] : [...unsure].filter(([row]) => row.fields.id === undefined);
  for (const [row, candidates] of doubts) reportUnsure(row, candidates, rules, problems);

  const unmatched = incoming.filter((row) => !matches.has(row));
  const takenOver = standInsTakenOver(unmatched, existing.filter(isStandIn), rules);
  const holders: ListEntry[] = [
    ...(rules.isLinkedTo ? existing : real),
    ...incoming.map((row) => row.fields),
  ];
  const newId = idMaker(
    rules,
    holders.flatMap(({ id, formerIds = [] }) => [id ?? [], formerIds].flat()),
  );

  function created({ fields }: Row<T>, standIn: T | undefined): T {
    const values: Record<string, unknown> = {
      ...fields,
      id: standIn?.id ?? fields.id ?? newId?.(rules.title(fields)),
    };
    return dropUndefined(Object.fromEntries(order.map((key) => [key, values[key]]))) as unknown as T;
  }

  const change = startListChange(existing);
  const successors = new Map<T, T>();
  for (const [old, row] of edits) {
    const entry = dropUndefined({ ...old, ...row.fields });
    successors.set(old, entry);
    change.entryOf.set(row, entry);
  }
  for (const row of incoming) {
    if (!expectRepeats) noteRepeats(row, rules, problems);
    const old = matches.get(row);
    const entry = old ? updated(old, row, rules, problems) : created(row, takenOver.get(row));
    const predecessor = old ?? takenOver.get(row);
    if (predecessor) successors.set(predecessor, entry);
    else change.added.push(entry);
    for (const source of row.rows) change.entryOf.set(source, entry);
  }
  const goes = (entry: T): boolean => isStandIn(entry) || (Boolean(replace) && !isSpared?.(entry));
  change.after = existing.map((entry) => successors.get(entry) ?? (goes(entry) ? undefined : entry));
  change.lacking = replace || onlyUpdates ? [] : real.filter((entry) => !successors.has(entry));
  noteNamesakes(unmatched, change.lacking, rules, problems);
  return change;
}
