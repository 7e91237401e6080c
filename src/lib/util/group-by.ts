export interface LabelledGroup<T> {
  /** The label as it was first typed. Items without a label form one group, whose label is undefined. */
  label: string | undefined;
  items: T[];
}

export const foldLabel = (label: string): string => label.toLowerCase().replace(/\s+/g, " ");

/** Groups by a text that editors type, in the order of first appearance. "Gold" and "gold" are one group. */
export function groupByLabel<T>(
  items: Iterable<T>,
  getLabel: (item: T) => string | undefined,
): LabelledGroup<T>[] {
  const groups = groupBy(items, (item) => foldLabel(getLabel(item) ?? ""));
  return [...groups.values()].map((group) => ({ label: getLabel(group[0] as T), items: group }));
}

export function groupBy<T>(items: Iterable<T>, key: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = key(item);
    if (name !== undefined && !groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}
