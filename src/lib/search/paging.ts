export const PAGE_SIZE = 50;

/** The debounce delay: a search runs this long after the last keystroke. */
export const SEARCH_DELAY_MS = 300;

/** Without React, pages are turned by links to these anchors. */
export const pageAnchor = (page: number): string => `page-${page}`;

export const parsePageHash = (hash: string): number => Number(/^#page-(\d+)$/.exec(hash)?.[1]);

export interface ListQuery {
  term: string;
  page: number;
}

/** The items of a page, which is first brought into range. An empty list has one page. */
export function paginate<T>(
  all: readonly T[],
  wanted: number,
): { items: T[]; page: number; pageCount: number } {
  const pageCount = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const page = Math.min(Math.max(wanted, 1), pageCount);
  return { items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pageCount };
}

export function readListQuery(search: string, hash = ""): ListQuery {
  const params = new URLSearchParams(search);
  const page = parsePageHash(hash) || Math.trunc(Number(params.get("page"))) || 1;
  return { term: params.get("q")?.trim() ?? "", page };
}

/** `search` with the term and the page written into it; its other parameters stay. */
export function writeListQuery(search: string, { term, page }: ListQuery): string {
  const params = new URLSearchParams(search);
  params.delete("q");
  params.delete("page");
  if (term) params.set("q", term);
  if (page > 1) params.set("page", String(page));
  const text = params.toString();
  return text && `?${text}`;
}
