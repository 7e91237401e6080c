// A long list stands in its page twice, as markup and as data, too far apart for gzip to notice. So the data is
// written in the form that compresses best: a column for each field, and no id that only repeats a title.

type Entry = Record<string, unknown>;

const LONG_LIST = 16;

const slugOf = (text: unknown): string =>
  (
    String(text)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  ).join("-");

const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function withoutPlainId(entry: Entry): Entry {
  const field = ["topic", "name"].find(
    (key) => typeof entry[key] === "string" && slugOf(entry[key]) === entry.id,
  );
  return field ? { ...entry, id: { $slugOf: field } } : entry;
}

function withId(entry: Entry): Entry {
  const field = (entry.id as { $slugOf?: string } | null | undefined)?.$slugOf;
  return field ? { ...entry, id: slugOf(entry[field]) } : entry;
}

/** A replacer for `JSON.stringify`. */
export function pack(_: string, value: unknown): unknown {
  if (isEntry(value)) return withoutPlainId(value);
  if (!Array.isArray(value) || value.length < LONG_LIST || !value.every(isEntry)) return value;
  const keys = Object.keys(value[0] ?? {});
  if (keys.length === 0 || value.some((entry) => Object.keys(entry).join() !== keys.join())) return value;
  const entries = value.map(withoutPlainId);
  return { $columns: keys.map((key) => [key, entries.map((entry) => entry[key])]) };
}

/** The reviver for `JSON.parse` that undoes `pack`. */
export function unpack(_: string, value: unknown): unknown {
  if (!isEntry(value)) return value;
  const columns = value.$columns as [string, unknown[]][] | undefined;
  if (!columns) return withId(value);
  return columns[0]?.[1].map((_, row) =>
    withId(Object.fromEntries(columns.map(([key, cells]) => [key, cells[row]]))),
  );
}
