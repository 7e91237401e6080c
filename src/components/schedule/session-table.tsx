import type { ReactElement } from "react";
import {
  dayInProgress,
  type DayWindow,
  endOf,
  isOnNow,
  isWithin,
  phaseOf,
  upNext,
} from "../../lib/programme";
import { roomsOf } from "../../lib/session-filter";
import { useLayoutData } from "../layout/layout-data";
import { type ScheduledSession, SessionRow } from "./session-row";

interface Props {
  rows: readonly ScheduledSession[];
  /** The whole programme, which decides what is next and whether rooms are worth showing. */
  programme: { sessions: readonly ScheduledSession[]; windows: readonly DayWindow[]; timeHeading: string };
  now: number | undefined;
  label: string;
}

/** On a phone the rows are laid out as cards, which would strip a table of its meaning but for the explicit roles. */
export function SessionTable({
  rows,
  programme: { sessions, windows, timeHeading },
  now = -Infinity,
  label,
}: Props): ReactElement {
  const { year } = useLayoutData().edition;
  const showsRoom = roomsOf(sessions).length > 1;
  const isUnderWay = phaseOf(sessions, now) === "during" || dayInProgress(windows, now) !== undefined;
  const next = isUnderWay ? upNext(sessions, now) : [];
  return (
    <table
      role="table"
      aria-label={label}
      className={`session-table ${sessions.length > 0 ? "as-cards" : ""}`}
    >
      <thead role="rowgroup">
        <tr role="row">
          {["Speaker", "Topic", timeHeading, "UTC Time", "Duration"].map((heading, index) => (
            <th key={index} role="columnheader" scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {rows.map((session) => (
          <SessionRow
            key={session.id}
            session={session}
            year={year}
            timeHeading={timeHeading}
            showsRoom={showsRoom}
            mark={isOnNow(session, now) ? "On now" : next.includes(session) ? "Up next" : undefined}
            isJoinable={windows.some(
              (window) => window.dayIndex === session.dayIndex && isWithin(window, now),
            )}
            isOver={now >= endOf(session)}
          />
        ))}
      </tbody>
    </table>
  );
}
