import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import {
  type ListQuery,
  pageInHash,
  paginate,
  readListQuery,
  SEARCH_DELAY_MS,
  writeListQuery,
} from "../lib/search/paging";

interface SearchedList<T> extends ReturnType<typeof paginate<T>> {
  /** False until the address and the box have been read. */
  ready: boolean;
  /** The query that the address last gave. */
  arrivedWith: string;
  term: string;
  found: number;
  onTyping(event: { timeStamp: number }): void;
  goToPage(page: number): void;
}

const addressWith = (query: ListQuery): string =>
  location.pathname +
  writeListQuery(location.search, query) +
  (pageInHash(location.hash) ? "" : location.hash);

/** A search and a page that live in the address. `boxRef` may have been typed in before React arrived. */
export function useListQuery<T>(
  search: (term: string) => readonly T[],
  boxRef: RefObject<HTMLInputElement>,
): SearchedList<T> {
  const [query, setQuery] = useState<ListQuery>();
  const [arrivedWith, setArrivedWith] = useState("");
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const term = query?.term ?? "";
  const matches = useMemo(() => search(term), [search, term]);
  const shown = paginate(matches, query?.page ?? 1);

  useEffect(() => {
    function readAddress(typed = ""): void {
      const inAddress = readListQuery(location.search, location.hash);
      clearTimeout(timer.current);
      setArrivedWith(writeListQuery("", inAddress));
      if (boxRef.current && !typed) boxRef.current.value = inAddress.term;
      setQuery(typed && typed.trim() !== inAddress.term ? { term: typed.trim(), page: 1 } : inAddress);
    }
    const onHistory = (): void => readAddress();
    readAddress(boxRef.current?.value);
    addEventListener("popstate", onHistory);
    return () => {
      removeEventListener("popstate", onHistory);
      clearTimeout(timer.current);
    };
  }, [boxRef]);

  useEffect(() => {
    if (query) history.replaceState(history.state, "", addressWith({ term: query.term, page: shown.page }));
  }, [query, shown.page]);

  return {
    ...shown,
    ready: query !== undefined,
    arrivedWith,
    term,
    found: matches.length,
    onTyping({ timeStamp }) {
      const typed = boxRef.current?.value.trim() ?? "";
      clearTimeout(timer.current);
      timer.current = setTimeout(
        () => setQuery((current) => (current?.term === typed ? current : { term: typed, page: 1 })),
        SEARCH_DELAY_MS - (performance.now() - timeStamp),
      );
      // Searched while the delay runs, so that only the cards are left to do at its end.
      search(typed);
    },
    goToPage(page) {
      history.pushState(null, "", addressWith({ term, page }));
      setQuery({ term, page });
    },
  };
}
