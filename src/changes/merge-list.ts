// Decides which entries a list has after an edit, and in which order. Three versions take part: the base that the
// writer started from, the list that it wants, and the present list, which others may have changed meanwhile.
import type { Field } from "../content/model/field-tree";
import { getId, measureLikeness, pairCertain, pairLikely, type Pairs, pairWithBase } from "./pairing";
import { type Ask, chooseEntry, removesChanged, restoresRemoved } from "./questions";
import {
  type FieldValue,
  getName,
  isEntry,
  isSame,
  serialise,
  SOURCE,
  summarise,
  type Versions,
} from "./values";

/** An entry of the merged list, with the edit that is still to be made in it. */
export interface MergedItem extends Versions {
  /** Its index in the present list. A new entry has none. */
  origin?: number;
}

const MOST_CANDIDATES = 8;

/** Whether an entry is one that an undo brings back. */
const isRestored = (value: FieldValue): boolean => isEntry(value) && SOURCE in value;

/** The writer's order is laid over the positions that its entries have now, so entries that it did not know stay put. */
function reorder(kept: MergedItem[], order: readonly number[]): MergedItem[] {
  const byOrigin = new Map(kept.map((item) => [item.origin, item]));
  const queue = order.flatMap((origin) => byOrigin.get(origin) ?? []);
  const isMoved = new Set(queue);
  let next = 0;
  return kept.map((item) => (isMoved.has(item) ? (queue[next++] as MergedItem) : item));
}

/**
 * Puts each new entry after the entry that it follows in the wanted list, or first if it follows none. An entry that
 * is added at the end goes after whatever others have added, but one that is restored returns to its old neighbour.
 */
function insertNew(kept: readonly MergedItem[], wantedOrder: readonly (number | MergedItem)[]): MergedItem[] {
  const origins = new Set(kept.map(({ origin }) => origin));
  const isAnchor = (step: number | MergedItem): step is number =>
    typeof step === "number" && origins.has(step);
  const lastAnchor = wantedOrder.findLastIndex(isAnchor);
  const [first, last]: [MergedItem[], MergedItem[]] = [[], []];
  const followers = new Map<number | undefined, MergedItem[]>();
  let group = first;
  wantedOrder.forEach((step, at) => {
    if (isAnchor(step)) followers.set(step, (group = []));
    else if (typeof step !== "number")
      (at > lastAnchor && !isRestored(step.wanted) ? last : group).push(step);
  });
  return [...first, ...kept.flatMap((item) => [item, ...(followers.get(item.origin) ?? [])]), ...last];
}

export function mergeList(
  item: Field,
  { base, wanted }: Versions<FieldValue[]>,
  present: readonly FieldValue[],
  place: readonly string[],
  ask: Ask,
): MergedItem[] {
  const wantedToBase = pairWithBase(wanted, base);
  const wantedByBase = new Map([...wantedToBase].map(([at, baseAt]) => [baseAt, wanted[at]]));
  const baseToPresent: Pairs = pairCertain(base, present);
  const likely = pairLikely(base, present, baseToPresent);
  /** The entries that others have added, or have changed beyond certain recognition. */
  const unknown = new Map(present.entries());
  for (const origin of baseToPresent.values()) unknown.delete(origin);

  /** A save whose answer was lost has added its entry already. So has an earlier undo, and it may be edited since. */
  const unknownTexts = new Set([...unknown.values()].map(serialise));
  function isThereAlready(value: FieldValue): boolean {
    if (unknownTexts.has(serialise(value))) return true;
    if (!isRestored(value)) return false;
    const others = [...unknown].flatMap(([at, other]) =>
      [...likely.values()].includes(at) ? [] : [[at, other] as const],
    );
    if (
      pairCertain(
        [value],
        others.map(([, other]) => other),
      ).size > 0
    )
      return true;
    const alike = others.filter(
      ([, other]) => getName(item, other) === getName(item, value) || measureLikeness(value, other) > 0.5,
    );
    return alike.length > 0 && askWhichEntry(value, alike) !== undefined;
  }

  function askWhichEntry(
    entry: FieldValue,
    candidates: readonly (readonly [number, FieldValue])[],
  ): number | undefined {
    const likeliest = candidates.toSorted(
      (a, b) => measureLikeness(entry, b[1]) - measureLikeness(entry, a[1]),
    );
    const options = likeliest
      .slice(0, MOST_CANDIDATES)
      .map(([at, each]): [number, string] => [at, summarise(item, each)]);
    return chooseEntry(ask, place, summarise(item, entry), options);
  }

  // An entry that the writer has edited and that is no longer there may have been changed by someone else, or removed.
  const asked = new Set<number>();
  base.forEach((entry, baseAt) => {
    const mine = wantedByBase.get(baseAt);
    if (!isEntry(entry) || baseToPresent.has(baseAt) || isSame(entry, mine)) return;
    if (mine && unknownTexts.has(serialise(mine))) return;
    const isCandidate = (other: FieldValue): boolean =>
      !getId(entry) || getName(item, other) === getName(item, entry) || measureLikeness(entry, other) > 0.5;
    const candidates = [...unknown].filter(([, other]) => isCandidate(other));
    if (candidates.length === 0) return;
    const origin = askWhichEntry(entry, candidates);
    if (origin !== undefined && unknown.delete(origin)) baseToPresent.set(baseAt, origin);
    asked.add(baseAt);
  });

  const presentToBase = new Map([...baseToPresent].map(([baseAt, origin]) => [origin, baseAt]));
  const kept = present.flatMap((entry, origin): MergedItem[] => {
    const baseAt = presentToBase.get(origin) ?? -1;
    if (wantedByBase.has(baseAt)) return [{ origin, base: base[baseAt], wanted: wantedByBase.get(baseAt) }];
    const isRemoved =
      baseAt >= 0 &&
      (asked.has(baseAt) ||
        isSame(base[baseAt], entry) ||
        removesChanged(ask, [...place, getName(item, entry)]));
    return isRemoved ? [] : [{ origin, base: entry, wanted: entry }];
  });

  // Each wanted entry is either in the present list, and then stands here as its index, or is new.
  const wantedOrder = wanted.flatMap((value, at): (number | MergedItem)[] => {
    const baseAt = wantedToBase.get(at) ?? -1;
    const isUntouched = baseAt >= 0 && isSame(base[baseAt], value);
    const guess =
      isUntouched && !presentToBase.has(likely.get(baseAt) ?? -1) ? likely.get(baseAt) : undefined;
    const origin = baseToPresent.get(baseAt) ?? guess;
    if (origin !== undefined) return [origin];
    if (isUntouched || isThereAlready(value)) return [];
    const isRemovedByOthers = baseAt >= 0 && !asked.has(baseAt);
    if (isRemovedByOthers && !restoresRemoved(ask, [...place, getName(item, base[baseAt])])) return [];
    return [{ base: undefined, wanted: value }];
  });
  const baseOrder = wanted.flatMap((_, at) => wantedToBase.get(at) ?? []);
  const isReordered = baseOrder.some((baseAt, at) => baseAt < (baseOrder[at - 1] ?? 0));
  const order = wantedOrder.filter((step) => typeof step === "number");
  return insertNew(isReordered ? reorder(kept, order) : kept, wantedOrder);
}
