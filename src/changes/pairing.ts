// A list has no fixed positions, so before it can be merged each entry must be found again in its other versions.
import { groupBy } from "../lib/util/group-by";
import { type FieldValue, isEntry, listFilledKeys, isSame, MARK, serialise } from "./values";

/** For each index in one list, the index of the same entry in another. */
export type Pairs = Map<number, number>;

type List = readonly FieldValue[];

/** Past this many comparisons, entries are not paired by their likeness. */
const MOST_COMPARISONS = 100_000;

const listUnpaired = (from: List, to: List, pairs: Pairs): [number[], number[]] => {
  const taken = new Set(pairs.values());
  return [[...from.keys()].filter((at) => !pairs.has(at)), [...to.keys()].filter((at) => !taken.has(at))];
};

/** Adds the pairs of entries that share a key. Several with one key are paired in order, unless `onlyIfUnique`. */
function pairByKey(
  from: List,
  to: List,
  pairs: Pairs,
  getKey: (item: FieldValue) => string,
  onlyIfUnique = false,
): void {
  const [sources, targets] = listUnpaired(from, to, pairs);
  if (sources.length === 0 || targets.length === 0) return;
  const targetsByKey = groupBy(targets, (at) => getKey(to[at]) || undefined);
  for (const [key, group] of groupBy(sources, (at) => getKey(from[at]) || undefined)) {
    const found = targetsByKey.get(key) ?? [];
    if (onlyIfUnique && (group.length > 1 || found.length > 1)) continue;
    found.slice(0, group.length).forEach((target, at) => pairs.set(group[at] as number, target));
  }
}

/** A translation has no id. It is known by the text that it translates. */
export const getId = (item: FieldValue): string =>
  String((isEntry(item) && (item.id || (item.translation && item.text))) || "");

/** Adds the pairs of entries of which one names the other's id among its former ones. */
function pairByFormerId(from: List, to: List, pairs: Pairs): void {
  const [sources, targets] = listUnpaired(from, to, pairs);
  const listIds = (item: FieldValue): FieldValue[] =>
    isEntry(item) && item.id ? [item.id, ...(Array.isArray(item.formerIds) ? item.formerIds : [])] : [];
  const holders = new Map(targets.flatMap((at) => listIds(to[at]).map((id) => [id, at] as const)));
  for (const at of sources) {
    const target = listIds(from[at])
      .map((id) => holders.get(id))
      .find((each) => each !== undefined);
    if (target === undefined) continue;
    pairs.set(at, target);
    for (const id of listIds(to[target])) holders.delete(id);
  }
}

/** The share of their fields on which two entries agree, from 0 to 1. A name counts a little more than other fields. */
export function measureLikeness(a: FieldValue, b: FieldValue): number {
  if (!isEntry(a) || !isEntry(b)) return 0;
  const keys = [...new Set([...listFilledKeys(a), ...listFilledKeys(b)])];
  const weigh = (some: string[]): number => some.length + (some.includes("name") ? 0.1 : 0);
  return weigh(keys.filter((key) => isSame(a[key], b[key]))) / (weigh(keys) || 1);
}

/** The entries that are certainly the same: unchanged, with one id, or with an id that has been changed since. */
export function pairCertain(from: List, to: List): Pairs {
  const pairs: Pairs = new Map();
  pairByKey(from, to, pairs, serialise);
  pairByKey(from, to, pairs, getId, true);
  pairByFormerId(from, to, pairs);
  return pairs;
}

/** `certain`, with the best guesses added: entries that agree on more than half of their fields, the most alike first. */
export function pairLikely(from: List, to: List, certain: Pairs): Pairs {
  const pairs = new Map(certain);
  const [sources, targets] = listUnpaired(from, to, pairs);
  if (sources.length * targets.length > MOST_COMPARISONS) return pairs;
  const scored = sources.flatMap((source) =>
    targets.map((target) => ({ source, target, score: measureLikeness(from[source], to[target]) })),
  );
  const free = new Set(targets);
  for (const { source, target } of scored
    .filter(({ score }) => score > 0.5)
    .sort((a, b) => b.score - a.score))
    if (!pairs.has(source) && free.delete(target)) pairs.set(source, target);
  return pairs;
}

const isMarked = (item: FieldValue): boolean => isEntry(item) && item[MARK] !== undefined;

/**
 * Pairs a writer's wanted list with the list that it started from. A form marks its entries, and then only the marks
 * count. A list without marks, such as an old version of a file, is paired by what its entries say.
 */
export function pairWithBase(wanted: List, base: List): Pairs {
  if (wanted.some(isMarked)) {
    const pairs: Pairs = new Map();
    pairByKey(wanted, base, pairs, (item) => String((isEntry(item) && item[MARK]) || ""));
    return pairs;
  }
  const pairs = pairLikely(wanted, base, pairCertain(wanted, base));
  // If one entry has gone and one has come, that entry was changed. With more, which became which would be a guess.
  const [[gone, otherGone], [come, otherCome]] = listUnpaired(wanted, base, pairs);
  const isOneChange =
    gone !== undefined && come !== undefined && otherGone === undefined && otherCome === undefined;
  return isOneChange && isEntry(wanted[gone]) ? pairs.set(gone, come) : pairs;
}
