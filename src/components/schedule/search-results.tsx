import { type MouseEvent, type ReactElement, useState } from "react";
import { isPaperNumber, presentationPath } from "../../lib/addresses/papers";
import type { TimedSession, TimeFormatter } from "../../lib/programme/session-times";
import { buildSearchText } from "../../lib/programme/session-filter";
import { hasEveryWord } from "../../lib/search/fold-text";
import type { AbstractIndex, IndexedPaper, PaperSearch } from "../../lib/search/paper-index";
import type { Translate } from "../../lib/text/translate";
import { SiteLink } from "../ui/site-link";

// The schedule loads this file together with an index, so the search comes along in the same request.
export { createPaperSearch } from "../../lib/search/paper-index";

/** A search lists all the papers that it finds, up to this many. More would make typing slow on a phone. */
const MOST_LISTED = 60;
/** Beyond that, each session lists its best matches, and has a button for the others. */
const BEST_MATCHES = 3;
/** So many matches mean that a word has only been begun, and one paper for each session is enough. */
const BARELY_BEGUN = 500;

interface MatchedPapersProps {
  papers: readonly IndexedPaper[];
  /** How many papers the search has found in all sessions. */
  total: number;
  session: TimedSession;
  shared: { t: Translate; getTimes: TimeFormatter; year: number };
}

/** Lists the papers of a session that match the filter. */
function MatchedPapers({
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

type Abstracts = Record<keyof AbstractIndex, Map<string, string>>;

export const indexAbstracts = ({ sessions, papers }: AbstractIndex): Abstracts => ({
  sessions: new Map(sessions),
  papers: new Map(papers),
});

export interface FoundPapers {
  found: IndexedPaper[];
  /** How many papers were found in all sessions. */
  total: number;
  /** The component that lists them, which the schedule's own script does not have. */
  List: typeof MatchedPapers;
}

export interface Matches<Session> {
  /** The papers that the words have found, by their session. */
  papers: ReadonlyMap<Session, FoundPapers>;
  /** The sessions that match only with the help of their abstract. */
  inAbstract: ReadonlySet<Session>;
}

/** Looks for a term in whichever of the two indexes have arrived. */
export function findMatches<Session extends Parameters<typeof buildSearchText>[0] & { id: string }>(
  sessions: readonly Session[],
  term: string,
  searchPapers: PaperSearch | undefined,
  abstracts: Abstracts | undefined,
): Matches<Session> {
  const findPapers = searchPapers?.(term, abstracts?.papers);
  const lists = sessions
    .map((session) => ({ session, found: findPapers?.(session.id, buildSearchText(session)) ?? [] }))
    .filter(({ found }) => found.length > 0);
  const total = lists.reduce((sum, { found }) => sum + found.length, 0);
  const hasWords = hasEveryWord(term);
  function needsAbstract(session: Session): boolean {
    const [words, text] = [abstracts?.sessions.get(session.id), buildSearchText(session)];
    return words !== undefined && !hasWords(text) && hasWords(words, text);
  }
  return {
    papers: new Map(lists.map(({ session, found }) => [session, { found, total, List: MatchedPapers }])),
    inAbstract: new Set(sessions.filter(needsAbstract)),
  };
}
