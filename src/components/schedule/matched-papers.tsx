import { type MouseEvent, type ReactElement, useState } from "react";
import { isPaperNumber, presentationPath } from "../../lib/addresses/papers";
import type { TimedSession, TimeFormatter } from "../../lib/programme/session-times";
import type { IndexedPaper } from "../../lib/search/paper-index";
import type { Translate } from "../../lib/text/translate";
import { SiteLink } from "../ui/site-link";

// The schedule loads this file together with the index of papers, so the search comes along in the same request.
export { createPaperSearch } from "../../lib/search/paper-index";

/** A search lists all the papers that it finds, up to this many. More would make typing slow on a phone. */
const MOST_LISTED = 60;
/** Beyond that, each session lists its best matches, and has a button for the others. */
const BEST_MATCHES = 3;
/** So many matches mean that a word has only been begun, and one paper for each session is enough. */
const BARELY_BEGUN = 500;

export interface MatchedPapersProps {
  papers: readonly IndexedPaper[];
  /** How many papers the search has found in all sessions. */
  total: number;
  session: TimedSession;
  shared: { t: Translate; getTimes: TimeFormatter; year: number };
}

/** Lists the papers of a session that match the filter. */
export function MatchedPapers({
  papers,
  total,
  session,
  shared: { t, getTimes, year },
}: MatchedPapersProps): ReactElement {
  // The list closes again when another search finds another number of papers.
  const [openedAt, setOpenedAt] = useState<number>();
  const listed =
    total > MOST_LISTED && openedAt !== papers.length
      ? papers.slice(0, total > BARELY_BEGUN ? 1 : BEST_MATCHES)
      : papers;
  function showAll({ currentTarget }: MouseEvent<HTMLElement>): void {
    // The button is about to go, so the keyboard carries on from the last paper before the new ones.
    currentTarget.parentElement?.previousElementSibling?.querySelector("a")?.focus({ preventScroll: true });
    setOpenedAt(papers.length);
  }
  return (
    <ul className="session-papers" dir="auto">
      {listed.map((paper, index) => {
        const { id, title, authors, start, board } = paper;
        const time = start && getTimes({ ...session, start }).first.time;
        return (
          <li key={index}>
            <b>
              {[isPaperNumber(id) && t("papers.number", { id }), time, board && t("papers.board", { board })]
                .filter(Boolean)
                .join(" · ")}
            </b>
            <SiteLink to={presentationPath(year, paper)}>{title}</SiteLink>
            <span>{authors}</span>
          </li>
        );
      })}
      {listed.length < papers.length && (
        <li>
          <button type="button" onClick={showAll} className="link min-h-11 text-start font-semibold">
            {t("filter.allPapers", { count: papers.length })}
          </button>
        </li>
      )}
    </ul>
  );
}
