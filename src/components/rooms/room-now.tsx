import type { ReactElement } from "react";
import type { TimeFormatter } from "../../lib/programme/session-times";
import { useDates, useWords } from "../layout/use-words";
import { PaperLines, type Room, type RoomSession, SessionLines } from "./room-session";
import { getEnd, isOnNow, type TimeSlot } from "../../lib/programme/sessions";

/**
 * Returns the current and next sessions of a room. A talk that overlaps a break is shown instead of the break, and
 * a break is never shown as next.
 */
function getRoomState<T extends TimeSlot>(sessions: readonly T[], now: number): { current: T[]; next: T[] } {
  const on = sessions.filter((session) => isOnNow(session, now));
  const talks = on.filter(({ isBreak }) => !isBreak);
  // A cancelled talk stays until it would have ended, so that those who come for it are told.
  const ahead = sessions.filter(
    (each) => !each.isBreak && (each.cancelled ? getEnd(each) : each.start) > now,
  );
  const soonest = ahead.find(({ cancelled }) => !cancelled)?.start ?? Infinity;
  return { current: talks.length > 0 ? talks : on, next: ahead.filter(({ start }) => start <= soonest) };
}

/** Returns the paper that is being presented and those after it. Papers without a start time are always included. */
function listRemainingPapers<T extends { start: number | null }>(papers: readonly T[], now: number): T[] {
  const latest = Math.max(...papers.flatMap(({ start }) => (start !== null && start <= now ? start : [])));
  return papers.filter(({ start }) => start === null || start >= latest);
}

/** Nobody can scroll a display by a door, so it shows at most this many papers or sessions. */
const MOST_SHOWN = 3;

interface Props {
  room: Room;
  now: number;
  /** The date at the venue. */
  today: string;
  getTimes: TimeFormatter;
}

/** What is on in a room, and what is next. */
export function RoomNow({ room, now, today, getTimes }: Props): ReactElement {
  const [t, dates] = [useWords(), useDates()];
  const { current, next } = getRoomState(room.sessions, now);
  const renderMoreCount = ({ length }: readonly unknown[]): ReactElement | false =>
    length > MOST_SHOWN && <p className="room-more">{t("live.more", { count: length - MOST_SHOWN })}</p>;

  function renderSession(session: RoomSession): ReactElement {
    const { range, first } = getTimes(session);
    const papers = current.includes(session) ? listRemainingPapers(session.presentations ?? [], now) : [];
    return (
      <div key={session.id}>
        <p className="room-time">
          {first.date === today ? range : `${dates.shortDate(first.date)}, ${range}`}
        </p>
        <SessionLines session={session} />
        {papers.length > 0 && <PaperLines papers={papers.slice(0, MOST_SHOWN)} />}
        {renderMoreCount(papers)}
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
              {sessions.slice(0, MOST_SHOWN).map(renderSession)}
              {renderMoreCount(sessions)}
            </div>
          ),
      )}
    </>
  );
}
