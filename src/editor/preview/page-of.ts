import type { SiteMap } from "../../content/site-map";
import type { Collection } from "../collections/collection";
import type { OpenEdition } from "../editor";
import type { Entry } from "../merge/values";

/** The page of the site that shows an entry best: its own, else its list's, else the edition's first. */
export function pageOf(
  { year, collections }: OpenEdition,
  collection: Collection,
  entry: Entry,
  map: SiteMap,
): string {
  const file = collection.fileOf(entry);
  const owner = (template?: string): Collection | undefined =>
    collections.find(({ singular }) => singular === template);
  const own = map.routes.find(({ template, context = {} }) => {
    if (context.file) return context.file === file;
    // Entries of two lists may share an id, so a template that is named after another list's entries is not ours.
    return (
      entry.id &&
      context.id === entry.id &&
      context.year === year &&
      (owner(template) ?? collection) === collection
    );
  });
  const { route = "/" } = collection;
  const isCurrent = map.routes.some(
    ({ template, context }) => template === "current-year" && context?.year === year,
  );
  const wanted = isCurrent ? [route] : [`/${year}${route}`, `/${year}/`];
  return own?.path ?? wanted.find((path) => map.routes.some((each) => each.path === path)) ?? "/";
}
