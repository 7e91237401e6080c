import type { ReactElement } from "react";
import { groupBy } from "../../lib/util/group-by";
import type { TimeFormatter } from "../../lib/programme/session-times";
import { useLayoutData } from "../layout/layout-data";
import { useDates, useWords } from "../layout/use-words";
import { QrCode } from "./qr-code";
import type { RoomSession } from "./room-data";
import { PaperLines, SessionLines } from "./room-session";

interface Props {
  title: string;
  path: string;
  sessions: readonly RoomSession[];
  /** Each session says which room it is in. */
  namesRooms: boolean;
  timesOf: TimeFormatter;
}

/** The sessions by day. Printed, each day is a sign of its own. */
export function DaySheets({ title, path, sessions, namesRooms, timesOf }: Props): ReactElement {
  const [t, dates] = [useWords(), useDates()];
  const { name } = useLayoutData().edition;
  return (
    <>
      {[...groupBy(sessions, ({ day }) => day)].map(([day, ofDay]) => (
        <section key={day} className="day-sheet">
          <header>
            <div>
              <p dir="auto" className="eyebrow not-print:hidden">
                {name}
              </p>
              <p dir="auto" className="text-5xl leading-tight font-bold not-print:hidden">
                {title}
              </p>
              <h2>{`${t("schedule.day", { number: (ofDay[0]?.dayIndex ?? 0) + 1 })} (${dates.date(day)})`}</h2>
            </div>
            <figure className="not-print:hidden">
              <QrCode path={path} />
              <figcaption>{t("rooms.scan")}</figcaption>
            </figure>
          </header>
          <ul>
            {ofDay.map((session) => (
              <li key={session.id}>
                <div>
                  <p className="room-time">{timesOf(session).range}</p>
                  {namesRooms && <p dir="auto">{session.room}</p>}
                </div>
                <div>
                  <SessionLines session={session} />
                  {session.presentations?.[0] && <PaperLines papers={session.presentations} />}
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
