import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { isPaperNumber } from "../../lib/addresses/papers";
import { useWords } from "../layout/use-words";
import { useTimes } from "../schedule/use-times";
import { SiteLink } from "../ui/site-link";
import { Typeset } from "../ui/typeset";

export const fragment = graphql`
  fragment SessionPapers on ScheduleJson {
    ...Slot
    presentations {
      start
      board
      paper {
        id: jsonId
        anchor
        path
        title
        typeset
        authors
        award
      }
    }
  }
`;

/** A session's papers, in the order of their times or boards. */
export function SessionPapers({
  talk,
  timeHeading,
}: {
  talk: Queries.SessionPapersFragment;
  timeHeading: string;
}): ReactElement {
  const [t, timesOf] = [useWords(), useTimes(timeHeading)];
  return (
    <ul className="card divide-y divide-line overflow-hidden">
      {talk.presentations.map(
        ({ start, board, paper: { id, anchor, path, title, typeset, authors, award } }, index) => {
          const time = start && timesOf({ ...talk, start }).first.time;
          return (
            <li key={index} id={anchor} dir="auto" className="relative scroll-mt-6 px-4 py-3 target:bg-tint">
              <p data-local-time className="text-sm font-semibold text-brand">
                {[
                  time,
                  board && t("papers.board", { board }),
                  isPaperNumber(id) && t("papers.number", { id }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <SiteLink to={path} className="card-link quiet-link font-bold">
                <Typeset text={title} nodes={typeset} />
              </SiteLink>
              <p className="text-sm text-muted">{authors.join(", ")}</p>
              {award && <p className="badge mt-1">{award}</p>}
            </li>
          );
        },
      )}
    </ul>
  );
}
