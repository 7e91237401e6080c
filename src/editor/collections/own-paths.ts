import type { SiteMap } from "../../content/site-map";
import type { EntryValue } from "../../changes/values";
import type { Collection } from "./collection";

/** The addresses of the page that an entry has to itself. */
export function ownPaths(
  { year, collections }: { year: number; collections: readonly Collection[] },
  collection: Collection,
  entry: EntryValue,
  map: SiteMap,
): string[] {
  const file = collection.getFile(entry);
  const own = map.routes.filter(({ template, context = {} }) => {
    if (context.file) return context.file === file;
    // Entries of two lists may share an id, so a template that is named after another list's entries is not ours.
    const owner = collections.find(({ singular }) => singular === template) ?? collection;
    return template && entry.id && context.id === entry.id && context.year === year && owner === collection;
  });
  return own.map(({ path }) => path);
}
