import type { Child } from "../../import/store/json-layout";

/** The saved order is laid over the places that its items have in the file. New items go before their successor, or first. */
export function arranged(inFile: readonly Child[], mine: readonly Child[], isMoved: boolean): Child[] {
  const kept = mine.filter(({ origin }) => origin !== undefined);
  const keptAt = new Map(kept.map((child) => [child.origin, child]));
  const newBefore = new Map<Child, Child[]>();
  let waiting: Child[] = [];
  for (const child of mine) {
    if (child.origin === undefined) waiting.push(child);
    else if (waiting.length > 0) {
      newBefore.set(child, waiting);
      waiting = [];
    }
  }
  let next = 0;
  const placed = inFile.map((child) => {
    const own = keptAt.get(child.origin);
    return (own && isMoved ? kept[next++] : own) ?? child;
  });
  const first = newBefore.get(kept[0] as Child) ?? [];
  newBefore.delete(kept[0] as Child);
  return [...first, ...placed.flatMap((child) => [...(newBefore.get(child) ?? []), child]), ...waiting];
}
