import { groupBy } from "./group-by";

export interface LabelledGroup<T> {
  /** As it was first typed. The items without one form a group too. */
  label: string | undefined;
  items: T[];
}

/** Groups by a text that editors type, in the order of first appearance. "Gold" and "gold" are one group. */
export function groupByLabel<T>(
  items: Iterable<T>,
  labelOf: (item: T) => string | undefined,
): LabelledGroup<T>[] {
  const groups = groupBy(items, (item) => labelOf(item)?.toLowerCase().replace(/\s+/g, " ") ?? "");
  return [...groups.values()].map((group) => ({ label: labelOf(group[0] as T), items: group }));
}
