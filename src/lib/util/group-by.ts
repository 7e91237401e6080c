export function groupBy<T>(items: Iterable<T>, key: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = key(item);
    if (name !== undefined && !groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}
