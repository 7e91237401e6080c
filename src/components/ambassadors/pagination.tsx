import type { ReactElement } from "react";
import { pageAnchor } from "../../lib/search/paging";
import { useWords } from "../layout/use-words";

interface Props {
  page: number;
  pageCount: number;
  /** Absent until React has taken over; Previous and Next are then links to the pages in the HTML. */
  onTurn?: (page: number) => void;
}

const BUTTON = "button button-outline shrink-0 max-sm:px-4";

export function Pagination({ page, pageCount, onTurn }: Props): ReactElement {
  const t = useWords();
  function turn(to: number, label: string): ReactElement {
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
      className="mt-8 flex items-center justify-between gap-2 sm:justify-center sm:gap-8"
    >
      {turn(page - 1, t("paging.previous"))}
      <p className="text-center font-semibold tabular-nums">
        {t("paging.position", { page, pages: pageCount })}
      </p>
      {turn(page + 1, t("paging.next"))}
    </nav>
  );
}
