import type { SiteMap } from "../../content/site-map";
import { dayAnchor } from "../../lib/addresses/routes";
import { type Collection, listOwnPaths } from "../collections/collection";
import type { OpenEdition } from "../editor";
import type { EntryValue } from "../../changes/values";

/** Chooses the page to preview for an entry: its own page, or else its list's page, or else the edition's home page. */
export function findPreviewPath(
  edition: OpenEdition,
  collection: Collection,
  entry: EntryValue,
  map: SiteMap,
): string {
  const [own] = listOwnPaths(edition, collection, entry, map);
  if (own) return own;
  const { year } = edition;
  const { route = "/", orderedBy = "" } = collection;
  const isCurrent = map.routes.some(
    ({ template, context }) => template === "current-year" && context?.year === year,
  );
  const wanted = isCurrent ? [route] : [`/${year}${route}`, `/${year}/`];
  const page = wanted.find((path) => map.routes.some((each) => each.path === path)) ?? "/";
  const days = (edition.getCollection("event").entries()[0]?.days ?? []) as string[];
  const day = days.findIndex((each) => String(entry[orderedBy]).startsWith(each));
  return day > 0 ? `${page}#${dayAnchor(day)}` : page;
}
