import { type ReactElement, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import {
  type ListQuery,
  PAGE_SIZE,
  pageAnchor,
  parsePageHash,
  paginate,
  readListQuery,
  SEARCH_DELAY_MS,
  writeListQuery,
} from "../../lib/search/paging";
import { createSearch, createWordSearch } from "../../lib/search/list-search";
import { useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { SearchBox } from "../ui/search-box";
import { Cards } from "./cards";
import { AS_BUILT } from "../ui/as-built";
import { PlaceholderNote } from "../ui/placeholder-note";

interface SearchedList<T> extends ReturnType<typeof paginate<T>> {
  /** False until the URL and the search box have been read. */
  ready: boolean;
  /** The query string that the page was opened with, or that Back or Forward last led to. */
  arrivedWith: string;
  term: string;
  found: number;
  onTyping(event: { timeStamp: number }): void;
  goToPage(page: number): void;
}

const buildListAddress = (query: ListQuery): string =>
  location.pathname +
  writeListQuery(location.search, query) +
  (parsePageHash(location.hash) ? "" : location.hash);

/**
 * Keeps a list's search term and page number in the URL. Text that was typed into the search box before hydration
 * is picked up too.
 */
function useListQuery<T>(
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
    if (query)
      history.replaceState(history.state, "", buildListAddress({ term: query.term, page: shown.page }));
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
      // The search starts during the debounce delay and caches its result, so only rendering is left when the delay
      // ends.
      search(typed);
    },
    goToPage(page) {
      history.pushState(null, "", buildListAddress({ term, page }));
      setQuery({ term, page });
    },
  };
}

interface PaginationProps {
  page: number;
  pageCount: number;
  /** Undefined until hydration. Until then, Previous and Next are plain links to the pages in the HTML. */
  onTurn?: (page: number) => void;
}

const BUTTON = "button button-outline shrink-0 max-sm:px-4";

function Pagination({ page, pageCount, onTurn }: PaginationProps): ReactElement {
  const t = useWords();
  function renderTurnButton(to: number, label: string): ReactElement {
    const disabled = to < 1 || to > pageCount;
    return onTurn || disabled ? (
      <button type="button" disabled={disabled} onClick={() => onTurn?.(to)} className={BUTTON}>
        {label}
      </button>
    ) : (
      <a href={`#${pageAnchor(to)}`} className={BUTTON}>
        {label}
      </a>
    );
  }
  return (
    <nav
      aria-label={t("paging.label")}
      className="mt-8 flex flex-wrap items-center justify-between gap-2 sm:justify-center sm:gap-8"
    >
      {renderTurnButton(page - 1, t("paging.previous"))}
      <p className="text-center font-semibold tabular-nums">
        {t("paging.position", { page, pages: pageCount })}
      </p>
      {renderTurnButton(page + 1, t("paging.next"))}
    </nav>
  );
}

interface ListPageProps extends ReturnType<typeof paginate<Queries.AmbassadorFragment>> {
  heading: "h2" | "h3";
  onTurn?: (page: number) => void;
}

function ListPage({ items, heading, ...paging }: ListPageProps): ReactElement {
  const t = useWords();
  return (
    <>
      <Cards ambassadors={items} heading={heading} />
      <Pagination {...paging} />
      <PlaceholderNote entries={items}>{t("ambassadors.standIns")}</PlaceholderNote>
    </>
  );
}

interface LaterPagesProps {
  ambassadors: readonly Queries.AmbassadorFragment[];
  heading: "h2" | "h3";
}

/**
 * Renders pages 2 and up for visitors without React. CSS shows a page while the URL has its anchor, such as
 * #page-2.
 */
function LaterPages({ ambassadors, heading }: LaterPagesProps): ReactElement {
  const pages = Array.from({ length: paginate(ambassadors, 1).pageCount - 1 }, (_, index) => index + 2);
  // In the browser React leaves the built HTML alone, which saves hydrating thousands of hidden cards.
  const getPageProps = (page: number): object =>
    typeof window === "undefined"
      ? { children: <ListPage {...paginate(ambassadors, page)} heading={heading} /> }
      : AS_BUILT;
  return (
    <>
      {pages.map((page) => (
        <div key={page} id={pageAnchor(page)} className="list-page later-page" {...getPageProps(page)} />
      ))}
    </>
  );
}

interface Props {
  ambassadors: readonly Queries.AmbassadorFragment[];
  heading: "h2" | "h3";
}

export function Directory({ ambassadors, heading }: Props): ReactElement {
  const t = useWords();
  const box = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const search = useMemo(
    () => createSearch(ambassadors, ({ name, university, id }) => [name, university, id]),
    [ambassadors],
  );
  const searchWords = useMemo(
    () => createWordSearch(ambassadors, ({ name, university, id }) => `${name} ${university} ${id}`),
    [ambassadors],
  );
  const { ready, arrivedWith, term, found, onTyping, goToPage, ...shown } = useListQuery(search, box);
  const findCloseMatches = (text: string): typeof ambassadors =>
    search(text).length === 0 && /[\p{L}\p{N}]/u.test(text) ? searchWords(text).slice(0, PAGE_SIZE) : [];
  const closeMatches = findCloseMatches(term);

  function onInput(event: { timeStamp: number }): void {
    onTyping(event);
    // The first search for close matches indexes the whole list, so it also starts during the debounce delay.
    findCloseMatches(box.current?.value.trim() ?? "");
  }

  function turnTo(page: number): void {
    goToPage(page);
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView();
  }

  return (
    <>
      <div className="flex flex-col gap-x-8 gap-y-3 sm:flex-row sm:items-center sm:justify-between">
        <SearchBox
          label={t("ambassadors.search")}
          hint={t("ambassadors.searchHint")}
          boxRef={box}
          onInput={onInput}
        />
        <p role="status" className="shrink-0 font-semibold text-muted sm:w-56 sm:text-end">
          {!ready && <span className="hidden search-waits:block">{t("search.waiting")}</span>}
          <span className={ready ? "block" : "block search-waits:hidden"}>
            {t("ambassadors.found", { count: found })}
          </span>
        </p>
      </div>
      <div className={ready ? "" : "search-waits:opacity-30"}>
        {!ready && <LaterPages ambassadors={ambassadors} heading={heading} />}
        {/* Tall enough that a search in the address, which only React can apply, moves nothing on the screen. */}
        <div
          ref={results}
          id={pageAnchor(1)}
          role="group"
          aria-label={t("ambassadors.page", { page: shown.page, pages: shown.pageCount })}
          tabIndex={-1}
          className={`list-page ${ambassadors.length > 0 ? "min-h-[60svh]" : ""}`}
        >
          {closeMatches.length > 0 ? (
            <>
              <p className="text-lead font-semibold">{t("ambassadors.empty")}</p>
              <p className="mt-1 mb-5 text-muted">{t("ambassadors.closeMatches")}</p>
              <Cards ambassadors={closeMatches} heading={heading} />
            </>
          ) : found === 0 ? (
            <EmptyState icon="people">
              <p className="max-w-md text-lead font-semibold">{t("ambassadors.empty")}</p>
            </EmptyState>
          ) : (
            // The key remounts the cards when the URL brings a new query, so that the browser counts no layout
            // shift.
            <ListPage key={arrivedWith} {...shown} heading={heading} onTurn={ready ? turnTo : undefined} />
          )}
        </div>
      </div>
    </>
  );
}
