import { editionPath, listPath, PAGES } from "./routes";

/**
 * A past edition's page shows a list of up to `whole` entries in full. A longer list gets its own page, and only
 * its first `part` entries are shown.
 */
const LIMITS = {
  gallery: { whole: 24, part: 8 },
  committee: { whole: 40, part: 9 },
  speakers: { whole: 24, part: 8 },
  schedule: { whole: 40, part: 0 },
  ambassadors: { whole: 50, part: 0 },
};

export type ArchivedList = keyof typeof LIMITS;
export type ListCounts = Record<ArchivedList, number>;

export const ARCHIVED_LISTS = Object.keys(LIMITS) as ArchivedList[];

const isLong = (list: ArchivedList, count: number): boolean => count > LIMITS[list].whole;

export const hasOwnPage = (list: ArchivedList, counts: ListCounts): boolean => isLong(list, counts[list]);

/** How many entries of a list the edition's own page shows. */
export const countShownEntries = (list: ArchivedList, counts: ListCounts): number =>
  hasOwnPage(list, counts) ? LIMITS[list].part : counts[list];

/**
 * Returns the path of the page that shows a whole list. A schedule's path has no anchor, so callers can append a
 * query or #day2.
 */
export function getWholeListPath(
  list: "schedule" | "speakers",
  { year, isCurrent }: { year: number; isCurrent: boolean },
  count: number,
): string {
  if (isCurrent) return PAGES[list];
  if (isLong(list, count)) return listPath(list, year);
  return editionPath(year) + (list === "schedule" ? "" : `#${list}`);
}
