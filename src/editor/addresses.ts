export const PAGE_NAMES = [
  "home",
  "forms",
  "board",
  "look",
  "start",
  "photos",
  "files",
  "import",
  "move",
  "history",
  "checklist",
  "editions",
  "translations",
  "text",
] as const;

export type PageName = (typeof PAGE_NAMES)[number];

type Year = number | string | undefined;
type Query = Record<string, string>;

/** The collection name that addresses use for the single forms, such as Edition and Whole site. */
const SETTINGS = "settings";

/** Where the editor is. The query names the page and the edition, and the hash a list or a form. */
export interface EditorLocation {
  page: PageName;
  query: Query;
  /** The list or the single form. */
  collection?: string;
  /** The entry of that list. */
  item?: string;
  isNew?: boolean;
  search?: string;
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function parseAddress(address: string): EditorLocation {
  const { search, hash } = new URL(address, "https://editor.invalid/");
  const [path = "", inHash] = hash.slice(2).split("?");
  const query = Object.fromEntries([...new URLSearchParams(search), ...new URLSearchParams(inHash)]);
  const [part, name, action, item] = path.split("/").map(decodePart);
  const page = PAGE_NAMES.find((each) => each === query.page) ?? (part ? "forms" : "home");
  if (part === "search") return { page: "forms", query, search: name ?? "" };
  if (part !== "collections") return { page, query };
  return name === SETTINGS
    ? { page: "forms", query, collection: item }
    : { page: "forms", query, collection: name, item, isNew: action === "new" };
}

export const pageAddress = (page: PageName, year: Year, more: Query = {}): string =>
  `?${new URLSearchParams({ page, ...(year && { year: String(year) }), ...more })}`;

/** A list, or with `item` one of its entries. `field` in the query opens the form at that field. */
export const listAddress = (year: Year, list: string, item?: string, more?: Query): string =>
  `${pageAddress("forms", year, more)}#/collections/${list}${item ? `/entries/${item}` : ""}`;

export const newAddress = (year: Year, list: string, more?: Query): string =>
  `${listAddress(year, list, undefined, more)}/new`;

export const formAddress = (year: Year, form: string, field?: string): string =>
  listAddress(year, SETTINGS, form, field ? { field } : {});

export const searchAddress = (year: Year, words: string): string =>
  `${pageAddress("forms", year)}#/search/${encodeURIComponent(words)}`;
