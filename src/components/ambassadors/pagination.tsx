import type { ReactElement } from "react";

interface Props {
  page: number;
  pageCount: number;
  onTurn: (page: number) => void;
}

export function Pagination({ page, pageCount, onTurn }: Props): ReactElement {
  const button = "button button-outline shrink-0 max-sm:px-4 no-js:hidden";
  return (
    <nav
      aria-label="Pagination"
      className="mt-8 flex items-center justify-between gap-2 sm:justify-center sm:gap-8"
    >
      <button type="button" disabled={page === 1} onClick={() => onTurn(page - 1)} className={button}>
        Previous
      </button>
      <p className="text-center font-semibold tabular-nums">{`Page ${page} of ${pageCount}`}</p>
      <button type="button" disabled={page === pageCount} onClick={() => onTurn(page + 1)} className={button}>
        Next
      </button>
    </nav>
  );
}
