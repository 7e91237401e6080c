import { type ReactElement, useMemo, useRef } from "react";
import { useListQuery } from "../../hooks/use-list-query";
import { PAGE_SIZE, pageAnchor } from "../../lib/search/paging";
import { createSearch, createWordSearch } from "../../lib/search/list-search";
import { useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { SearchBox } from "../ui/search-box";
import { Cards } from "./cards";
import { LaterPages, ListPage } from "./list-page";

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
  const closeTo = (text: string): typeof ambassadors =>
    search(text).length === 0 && /[\p{L}\p{N}]/u.test(text) ? searchWords(text).slice(0, PAGE_SIZE) : [];
  const closeMatches = closeTo(term);

  function onInput(event: { timeStamp: number }): void {
    onTyping(event);
    // The first search for close matches reads the whole list, so it runs during the delay too.
    closeTo(box.current?.value.trim() ?? "");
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
            // A query from the address gets new cards, so that none is seen to move.
            <ListPage key={arrivedWith} {...shown} heading={heading} onTurn={ready ? turnTo : undefined} />
          )}
        </div>
      </div>
    </>
  );
}
