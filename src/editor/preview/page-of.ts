import type { SiteMap } from "../../content/site-map";
import { dayAnchor } from "../../lib/addresses/routes";
import type { Collection } from "../collections/collection";
import { ownPaths } from "../collections/own-paths";
import type { OpenEdition } from "../editor";
import type { EntryValue } from "../../changes/values";

/** The page of the site that shows an entry best: its own, else its list's at its day, else the edition's first. */
export function findPreviewPath(
  edition: OpenEdition,
  collection: Collection,
  entry: EntryValue,
  map: SiteMap,
): string {
  const [own] = ownPaths(edition, collection, entry, map);
  if (own) return own;
  const { year } = edition;
  const { route = "/", orderedBy = "" } = collection;
  const isCurrent = map.routes.some(
    ({ template, context }) => template === "current-year" && context?.year === year,
  );
  const wanted = isCurrent ? [route] : [`/${year}${route}`, `/${year}/`];
  const page = wanted.find((path) => map.routes.some((each) => each.path === path)) ?? "/";
  const days = (edition.named("event").entries()[0]?.days ?? []) as string[];
  const day = days.findIndex((each) => String(entry[orderedBy]).startsWith(each));
  return day > 0 ? `${page}#${dayAnchor(day)}` : page;
}
