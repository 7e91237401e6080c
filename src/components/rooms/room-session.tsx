import type { ReactElement } from "react";
import { talkPath } from "../../lib/addresses/routes";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { SiteLink } from "../ui/site-link";
import { Typeset } from "../ui/typeset";
import { graphql } from "gatsby";

export const fragment = graphql`
  fragment RoomSession on ScheduleJson {
    ...Slot
    chairs
    speakers {
      name
    }
  }

  fragment RoomPaper on Presentation {
    start
    time
    board
    paper {
      title
      typeset
      authors
    }
  }
`;

/** The lobby's page does not query the sessions' papers, because there may be thousands. */
export type RoomSession = Queries.RoomSessionFragment & {
  presentations?: readonly Queries.RoomPaperFragment[];
};

export interface Room {
  name: string;
  path: string;
  sessions: readonly RoomSession[];
}

/**
 * A session's title, speakers and chairs. It inherits its font size, so it suits both a printed sheet and a display
 * by a door.
 */
export function SessionLines({ session }: { session: RoomSession }): ReactElement {
  const t = useWords();
  const { year } = useLayoutData().edition;
  const { id, topic, typeset, isBreak, cancelled, speakers, chairs } = session;
  const title = <Typeset text={topic} nodes={typeset} />;
  return (
    <div dir="auto" className="room-session">
      <p className={cancelled ? "line-through" : undefined}>
        {isBreak ? (
          title
        ) : (
          <SiteLink to={talkPath(year, id)} className="quiet-link">
            {title}
          </SiteLink>
        )}
      </p>
      {cancelled && <CancelledBadge />}
      {speakers.length > 0 && <p>{speakers.map(({ name }) => name).join(", ")}</p>}
      {chairs.length > 0 && <p>{t("calendar.chairs", { chairs: chairs.join(", ") })}</p>}
    </div>
  );
}

export function PaperLines({ papers }: { papers: readonly Queries.RoomPaperFragment[] }): ReactElement {
  const t = useWords();
  return (
    <ul dir="auto" className="room-papers">
      {papers.map(({ time, board, paper }, index) => (
        <li key={index}>
          <b>{[time, board && t("papers.board", { board })].filter(Boolean).join(" · ")}</b>
          <Typeset text={paper.title} nodes={paper.typeset} />
          <span>{paper.authors.join(", ")}</span>
        </li>
      ))}
    </ul>
  );
}
