import type { ReactElement } from "react";
import { listRemainingPapers, getRoomState } from "../../lib/programme/room-now";
import type { TimeFormatter } from "../../lib/programme/session-times";
import { useDates, useWords } from "../layout/use-words";
import type { Room, RoomSession } from "./room-data";
import { PaperLines, SessionLines } from "./room-session";

/** A screen cannot be scrolled, so it names only this many papers, or sessions that share a room. */
const MOST_SHOWN = 3;

interface Props {
  room: Room;
  now: number;
  /** The date at the venue. */
  today: string;
  timesOf: TimeFormatter;
}

/** What is on in a room, and what is next. */
export function RoomNow({ room, now, today, timesOf }: Props): ReactElement {
  const [t, dates] = [useWords(), useDates()];
  const { current, next } = getRoomState(room.sessions, now);
  const more = ({ length }: readonly unknown[]): ReactElement | false =>
    length > MOST_SHOWN && <p className="room-more">{t("live.more", { count: length - MOST_SHOWN })}</p>;

  function shown(session: RoomSession): ReactElement {
    const { range, first } = timesOf(session);
    const papers = current.includes(session) ? listRemainingPapers(session.presentations ?? [], now) : [];
    return (
      <div key={session.id}>
        <p className="room-time">
          {first.date === today ? range : `${dates.shortDate(first.date)}, ${range}`}
        </p>
        <SessionLines session={session} />
        {papers.length > 0 && <PaperLines papers={papers.slice(0, MOST_SHOWN)} />}
        {more(papers)}
      </div>
    );
  }

  if (current.length + next.length === 0) return <p className="room-empty">{t("rooms.over")}</p>;
  return (
    <>
      {Object.entries({ now: current, next }).map(
        ([mark, sessions]) =>
          sessions.length > 0 && (
            <div key={mark} data-shows={mark} className="room-slot">
              <p className="eyebrow">{t(mark === "now" ? "live.now" : "live.next")}</p>
              {sessions.slice(0, MOST_SHOWN).map(shown)}
              {more(sessions)}
            </div>
          ),
      )}
    </>
  );
}
