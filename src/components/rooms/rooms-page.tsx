import { type CSSProperties, type ReactElement, useMemo } from "react";
import { useMinute } from "../../hooks/use-clock";
import { createTimesOf } from "../../lib/session-times";
import { wallClock } from "../../lib/zones";
import { useLayoutData } from "../layout/layout-data";
import { PageBand } from "../layout/page-band";
import { useDates, useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { DaySheets } from "./day-sheets";
import type { Room } from "./room-data";
import { RoomNow } from "./room-now";

interface Props {
  title: string;
  path: string;
  back: { label: string; to: string };
  rooms: readonly Room[];
  isLobby: boolean;
  timeZoneNote: string;
}

/** A screen for a door or a lobby, and under it the days' signs. All its times are the venue's, whoever looks. */
export function RoomsPage({ title, path, back, rooms, isLobby, timeZoneNote }: Props): ReactElement {
  const t = useWords();
  const dates = useDates();
  const now = useMinute();
  const { zone } = useLayoutData().edition;
  const timesOf = useMemo(() => createTimesOf(undefined, "", dates), [dates]);
  const clock = now === undefined ? undefined : wallClock(now, zone);
  const sheets = useMemo(() => {
    // A break that all rooms share is listed once.
    const byId = new Map(
      rooms.flatMap(({ sessions }) => sessions.map((session) => [session.id, session] as const)),
    );
    const sessions = [...byId.values()].sort((a, b) => a.start - b.start);
    return <DaySheets {...{ title, path, sessions, timesOf }} namesRooms={isLobby} />;
  }, [title, path, rooms, isLobby, timesOf]);

  return (
    <>
      <div className="room-screen print:hidden">
        <PageBand title={title} back={back}>
          <p className="room-clock">
            <b className="no-react:hidden">{clock && dates.digits(clock.time)}</b>
            <span>{t("schedule.venueNote", { zone: timeZoneNote })}</span>
          </p>
        </PageBand>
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
              {now !== undefined && clock && <RoomNow {...{ room, now, timesOf }} today={clock.date} />}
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
