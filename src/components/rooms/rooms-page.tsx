import { type CSSProperties, type ReactElement, useMemo } from "react";
import { useClock, useMinute } from "../../hooks/use-clock";
import { MINUTE } from "../../lib/time/dates";
import { createTimeFormatter } from "../../lib/programme/session-times";
import { getWallClock } from "../../lib/time/zones";
import { useLayoutData } from "../layout/layout-data";
import { PageBand } from "../layout/page-band";
import { useDates, useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { DaySheets } from "./day-sheets";
import type { Room } from "./room-session";
import { RoomNow } from "./room-now";

interface Props {
  title: string;
  /** Where the printed code leads. */
  path: string;
  back: { label: string; to: string };
  rooms: readonly Room[];
  isLobby: boolean;
  timeZoneNote: string;
}

/** Since when the host has not answered the page's checks for a new build, once that is over a minute. Otherwise 0. */
function readOutageStart(): number {
  const since = Number(document.documentElement.dataset.unansweredSince);
  return Date.now() - since > MINUTE ? since : 0;
}

/** Nobody stands by a screen to notice that it has lost its connection, so it tells those who read it. */
function OutageNotice(): ReactElement {
  const [t, dates, { zone }] = [useWords(), useDates(), useLayoutData().edition];
  // A preview has a clock but no page of its own to read.
  const since = useClock(() => (typeof document === "undefined" ? 0 : readOutageStart()));
  const clock = since ? getWallClock(since, zone) : undefined;
  return (
    <p role="status" className="room-notice empty:hidden">
      {clock && t("rooms.away", { time: `${dates.shortDate(clock.date)}, ${dates.digits(clock.time)}` })}
    </p>
  );
}

/** A screen for a door or a lobby, and under it the days' signs. All its times are the venue's, whoever looks. */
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
        <div
          className={`shell ${isLobby ? "room-lobby" : "room-door"}`}
          style={{ "--columns": Math.min(rooms.length, 5) } as CSSProperties}
        >
          {rooms.map((room) => (
            <div key={room.name} className="room">
              {isLobby && (
                <h2 dir="auto">
                  <SiteLink to={room.path} className="quiet-link">
                    {room.name}
                  </SiteLink>
                </h2>
              )}
              {now !== undefined && clock && <RoomNow {...{ room, now, getTimes }} today={clock.date} />}
            </div>
          ))}
        </div>
      </div>
      <div className="shell pb-16 print:p-0">
        <p className="mt-10 text-muted print:hidden">{t("rooms.print")}</p>
        {sheets}
      </div>
    </>
  );
}
