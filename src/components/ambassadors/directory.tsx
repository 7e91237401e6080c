import { type ReactElement, useMemo, useRef } from "react";
import { useListQuery } from "../../hooks/use-list-query";
import { createSearch } from "../../lib/search";
import { useWords } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { Icon } from "../ui/icon";
import { StandInNote } from "../ui/stand-in-note";
import { Card } from "./card";
import { Pagination } from "./pagination";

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
  const list = useListQuery(search, box);

  function clear(): void {
    list.setText("");
    box.current?.focus();
  }

  function turnTo(page: number): void {
    list.goToPage(page);
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView();
  }

  return (
    <>
      <div className="flex flex-col gap-x-8 gap-y-3 sm:flex-row sm:items-center sm:justify-between">
        <div
          role="search"
          aria-label="Ambassadors"
          className="relative w-full max-w-xl no-js:hidden print:hidden"
        >
          <Icon name="search" className="pointer-events-none absolute top-4.5 left-4 size-5 text-brand" />
          <input
            ref={box}
            type="search"
            aria-label="Search ambassadors by name, university or ID"
            placeholder="Name, university or ID"
            autoComplete="off"
            spellCheck={false}
            value={list.text}
            onChange={({ target }) => list.setText(target.value)}
            className="field h-14 rounded-2xl px-12"
          />
          {list.text && (
            <button
              type="button"
              aria-label="Clear search"
              onClick={clear}
              className="icon-button absolute top-1.5 right-1.5 hover:bg-tint"
            >
              <Icon name="close" />
            </button>
          )}
        </div>
        <p role="status" className="shrink-0 font-semibold text-muted sm:w-56 js:sm:text-right">
          {t("ambassadors.found", { count: list.found })}
        </p>
      </div>
      {/* Tall enough that a search in the URL, which only React can apply, moves nothing on the screen. */}
      <div
        ref={results}
        role="group"
        aria-label={`Ambassadors, page ${list.page} of ${list.pageCount}`}
        tabIndex={-1}
        className={`mt-6 scroll-mt-28 ${ambassadors.length > 0 ? "min-h-[60svh]" : ""}`}
      >
        {list.found === 0 ? (
          <EmptyState icon="people">
            <p className="max-w-md text-lead font-semibold">
              No ambassadors found matching your search criteria.
            </p>
          </EmptyState>
        ) : (
          <>
            {/* A search fills the same cards anew, which is quick. One from the URL gets new cards, so that none moves. */}
            <ul
              key={list.arrivedWith}
              className="gap-3 max-sm:space-y-3 sm:grid sm:grid-cols-2 lg:grid-cols-3"
            >
              {list.items.map((ambassador, index) => (
                <Card key={index} ambassador={ambassador} heading={heading} />
              ))}
            </ul>
            <Pagination page={list.page} pageCount={list.pageCount} onTurn={turnTo} />
          </>
        )}
        <StandInNote entries={list.items}>Made-up names stand in for the real ambassadors.</StandInNote>
      </div>
    </>
  );
}
