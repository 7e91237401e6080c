import type { ReactElement } from "react";
import type { IndexedPaper } from "../../lib/search/paper-index";
import { isPaperNumber, paperAnchor } from "../../lib/addresses/papers";
import { talkPath } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import type { ShownSession, Shared } from "./use-schedule";

const MOST_NAMED = 3;

/** A paper's place on the page of its session. */
export const slotPath = (year: number, { session, id }: IndexedPaper): string =>
  `${talkPath(year, session)}#${encodeURIComponent(paperAnchor(id))}`;

interface Props {
  papers: readonly IndexedPaper[];
  session: ShownSession;
  shared: Shared;
}

/** The papers for which the filter shows a session. */
export function MatchedPapers({ papers, session, shared: { t, timesOf, year } }: Props): ReactElement {
  return (
    <ul className="session-papers" dir="auto">
      {papers.slice(0, MOST_NAMED).map((paper, index) => {
        const { id, title, authors, start, board } = paper;
        const time = start && timesOf({ ...session, start }).first.time;
        return (
          <li key={index}>
            <b>
              {[isPaperNumber(id) && t("papers.number", { id }), time, board && t("papers.board", { board })]
                .filter(Boolean)
                .join(" · ")}
            </b>
            <SiteLink to={slotPath(year, paper)}>{title}</SiteLink>
            <span>{authors}</span>
          </li>
        );
      })}
      {papers.length > MOST_NAMED && <li>{t("live.more", { count: papers.length - MOST_NAMED })}</li>}
    </ul>
  );
}
