import { SETTINGS } from "./forms/sveltia-config";

export type PageName = "forms" | "photos" | "files" | "import" | "checklist" | "editions" | "text";

export const parameter = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

/** Our pages are told apart by the query, because Sveltia keeps its own place in the hash. */
export function pageAddress(
  page: PageName,
  year: number | string | undefined,
  more: Record<string, string> = {},
): string {
  return `?${new URLSearchParams({ page, ...(year && { year: String(year) }), ...more })}`;
}

/**
 * A list, or with `item` one of its entries. The item is in the query too, so that the link loads the page anew:
 * until then, Sveltia knows an entry that has just been added by another name.
 */
export const listAddress = (year: number | string | undefined, list: string, item?: string): string =>
  `${pageAddress("forms", year, item ? { item } : {})}#/collections/${list}${item ? `/entries/${item}` : ""}`;

export const formAddress = (year: number | string | undefined, file: string): string =>
  listAddress(year, SETTINGS, file);
