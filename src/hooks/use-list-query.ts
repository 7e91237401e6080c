import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { type ListQuery, paginate, readListQuery, writeListQuery } from "../lib/paging";

const DEBOUNCE_MS = 300;

interface SearchedList<T> extends ReturnType<typeof paginate<T>> {
  text: string;
  /** The query that the URL last gave. */
  arrivedWith: string;
  found: number;
  setText(text: string): void;
  goToPage(page: number): void;
}

const addressWith = (query: ListQuery): string =>
  location.pathname + writeListQuery(location.search, query) + location.hash;

/** A search and a page that live in the URL. `box` may have been typed in before React arrived. */
export function useListQuery<T>(
  search: (term: string) => readonly T[],
  box: RefObject<HTMLInputElement>,
): SearchedList<T> {
  const [text, setText] = useState("");
  const [query, setQuery] = useState<ListQuery>();
  const [arrivedWith, setArrivedWith] = useState("");
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const term = query?.term ?? "";
  const matches = useMemo(() => search(term), [search, term]);
  const shown = paginate(matches, query?.page ?? 1);

  useEffect(() => {
    function readAddress(typed = ""): void {
      const inAddress = readListQuery(location.search);
      clearTimeout(timer.current);
      setArrivedWith(writeListQuery("", inAddress));
      setText(typed || inAddress.term);
      setQuery(typed && typed.trim() !== inAddress.term ? { term: typed.trim(), page: 1 } : inAddress);
    }
    const onHistory = (): void => readAddress();
    readAddress(box.current?.value);
    addEventListener("popstate", onHistory);
    return () => {
      removeEventListener("popstate", onHistory);
      clearTimeout(timer.current);
    };
  }, [box]);

  useEffect(() => {
    if (query) history.replaceState(history.state, "", addressWith({ term: query.term, page: shown.page }));
  }, [query, shown.page]);

  return {
    ...shown,
    text,
    arrivedWith,
    found: matches.length,
    setText(typed) {
      setText(typed);
      clearTimeout(timer.current);
      timer.current = setTimeout(() => {
        setQuery((current) => (current?.term === typed.trim() ? current : { term: typed.trim(), page: 1 }));
      }, DEBOUNCE_MS);
    },
    goToPage(page) {
      history.pushState(history.state, "", addressWith({ term, page }));
      setQuery({ term, page });
    },
  };
}
