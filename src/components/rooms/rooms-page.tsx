import { type ReactElement, type ReactNode, useMemo } from "react";
import { useClock, useMinute } from "../../hooks/use-clock";
import { MINUTE } from "../../lib/time/dates";
import { createTimeFormatter } from "../../lib/programme/session-times";
import { getWallClock } from "../../lib/time/zones";
import { useLayoutData } from "../layout/layout-data";
import { PageBand } from "../layout/page-band";
import { useDates, useWords } from "../layout/use-words";
import { DaySheets } from "./day-sheets";
import { Lobby } from "./lobby";
import type { Room } from "./room-session";
import { RoomNow } from "./room-now";

interface Props {
  title: string;
  /** The path that the printed QR code links to. */
  path: string;
  back: { label: string; to: string };
  rooms: readonly Room[];
  isLobby: boolean;
  timeZoneNote: string;
}

/**
 * Returns the time at which the host stopped answering the page's checks for a new build. Returns 0 unless that was
 * over a minute ago.
 */
function readOutageStart(): number {
  const since = Number(document.documentElement.dataset.unansweredSince);
  return Date.now() - since > MINUTE ? since : 0;
}

/** Tells readers that the display has lost its connection, because nobody is there to notice that it is out of date. */
function OutageNotice(): ReactElement {
  const [t, dates, { zone }] = [useWords(), useDates(), useLayoutData().edition];
  // The editor's preview calls this with a fixed clock, and may have no `document`.
  const since = useClock(() => (typeof document === "undefined" ? 0 : readOutageStart()));
  const clock = since ? getWallClock(since, zone) : undefined;
  return (
    <p role="status" className="room-notice empty:hidden">
      {clock && t("rooms.away", { time: `${dates.shortDate(clock.date)}, ${dates.digits(clock.time)}` })}
    </p>
  );
}

/**
 * The page for a display by a room's door or in the lobby, with printable sheets below it. All times are in the
 * venue's zone.
 */
export function RoomsPage({ title, path, back, rooms, isLobby, timeZoneNote }: Props): ReactElement {
  const t = useWords();
  const dates = useDates();
  const now = useMinute();
  const { zone } = useLayoutData().edition;
  const getTimes = useMemo(() => createTimeFormatter(undefined, "", dates), [dates]);
  const clock = now === undefined ? undefined : getWallClock(now, zone);
  const sheets = useMemo(() => {
    // A break that all rooms share is listed once.
    const byId = new Map(
      rooms.flatMap(({ sessions }) => sessions.map((session) => [session.id, session] as const)),
    );
    const sessions = [...byId.values()].sort((a, b) => a.start - b.start);
    return <DaySheets {...{ title, path, sessions, getTimes }} namesRooms={isLobby} />;
  }, [title, path, rooms, isLobby, getTimes]);
  const renderRoom = (room: Room): ReactNode =>
    now !== undefined && clock && <RoomNow {...{ room, now, getTimes }} today={clock.date} />;

  return (
    <>
      <div className="room-screen print:hidden">
        <PageBand title={title} back={back}>
          <p className="room-clock">
            <b className="no-react:hidden">{clock && dates.digits(clock.time)}</b>
            <span>{t("schedule.venueNote", { zone: timeZoneNote })}</span>
          </p>
        </PageBand>
        <OutageNotice />
        {isLobby && <p className="room-notice room-gone">{t("rooms.gone")}</p>}
        {isLobby ? (
          <Lobby rooms={rooms} renderRoom={renderRoom} />
        ) : (
          <div className="shell room-door">
            <div className="room">{rooms[0] && renderRoom(rooms[0])}</div>
          </div>
        )}
      </div>
      <div className="shell pb-16 print:p-0">
        <p className="mt-10 text-muted print:hidden">{t("rooms.print")}</p>
        {sheets}
      </div>
    </>
  );
}
