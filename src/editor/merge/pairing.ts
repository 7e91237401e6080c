import { isEntry, ITEM, signature, type Value } from "./values";

/** For each item of one list, the place of the same item in another. */
export type Pairs = Map<number, number>;

function placesBy(
  items: readonly Value[],
  keyOf: (item: Value) => string,
  skip: (at: number) => boolean,
): Map<string, number[]> {
  const places = new Map<string, number[]>();
  items.forEach((item, at) => {
    const key = skip(at) ? "" : keyOf(item);
    if (places.has(key)) places.get(key)?.push(at);
    else if (key) places.set(key, [at]);
  });
  return places;
}

function pairBy(
  from: readonly Value[],
  to: readonly Value[],
  keyOf: (item: Value) => string,
  pairs: Pairs,
  onlyIfUnique = false,
): Pairs {
  const taken = new Set(pairs.values());
  const targets = placesBy(to, keyOf, (at) => taken.has(at));
  for (const [key, places] of placesBy(from, keyOf, (at) => pairs.has(at))) {
    const found = targets.get(key) ?? [];
    if (onlyIfUnique && (places.length > 1 || found.length > 1)) continue;
    found.slice(0, places.length).forEach((target, at) => pairs.set(places[at] as number, target));
  }
  return pairs;
}

/** Pairs a form's items before and after an edit, by their hidden marks. */
export const pairInForm = (before: readonly Value[], after: readonly Value[]): Pairs =>
  pairBy(before, after, (item) => String((isEntry(item) ? item[ITEM] : item) ?? ""), new Map());

export const idOf = (item: Value): string => String((isEntry(item) && item.id) || "");

/** Finds the items that are certain in a file that others may have changed since: unchanged, or with the same id. */
export const pairInFile = (shown: readonly Value[], inFile: readonly Value[]): Pairs =>
  pairBy(shown, inFile, idOf, pairBy(shown, inFile, signature, new Map()), true);
