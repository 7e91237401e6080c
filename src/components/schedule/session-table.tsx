import { Fragment, memo, type ReactElement } from "react";
import type { DateFormats } from "../../lib/time/date-formats";
import { speakerPath } from "../../lib/addresses/routes";
import { type ClockTime, formatDayShift } from "../../lib/programme/session-times";
import { useDates } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { SessionSummary, getSessionState } from "./session-summary";
import type { ShownSession, Shared, View } from "./use-schedule";
import { useShownZone } from "./use-shown-zone";

interface CellProps {
  session: ShownSession;
  shared: Shared;
}

const SpeakerCell = memo(function SpeakerCell({ session, shared }: CellProps): ReactElement {
  return (
    <td role="cell" dir="auto" className="speaker-column">
      {session.speakers.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <SiteLink to={speakerPath(shared.year, id)}>{name}</SiteLink>
        </Fragment>
      ))}
    </td>
  );
});

const TimeCells = memo(function TimeCells(props: CellProps & { dates: DateFormats }): ReactElement {
  const { session, shared, dates } = props;
  const { congress, utc } = shared.getTimes(session);
  const renderTimeCell = (clock: ClockTime): ReactElement => (
    <td role="cell" className="time-column">
      {clock.time}
      {clock.otherDate && <small>{formatDayShift(clock, session.day, dates)}</small>}
    </td>
  );
  return (
    <>
      {renderTimeCell(congress)}
      {utc && renderTimeCell(utc)}
      <td role="cell" className="time-column">
        {dates.duration(session.minutes)}
      </td>
    </>
  );
});

interface Props {
  sessions: readonly ShownSession[];
  shared: Shared;
  view: View;
  timeHeading: string;
  label: string;
}

/**
 * A day's sessions as a table. A phone shows the rows as cards, and browsers then drop the implicit ARIA roles, so
 * they are set explicitly.
 */
export function SessionTable({ sessions, shared, view, timeHeading, label }: Props): ReactElement {
  const { t } = shared;
  const dates = useDates();
  const isInPerson = Boolean(useShownZone().venue);
  const hasSpeakers = !isInPerson || sessions.some(({ speakers }) => speakers.length > 0);
  const headings = [
    [hasSpeakers && t("session.speaker"), "speaker-column"],
    [t("session.topic"), "topic-column"],
    [timeHeading, "time-column"],
    [!isInPerson && t("session.utc"), "time-column"],
    [t("session.duration"), "time-column"],
  ] as const;
  return (
    <table
      role="table"
      aria-label={label}
      className={`session-table${sessions.length > 0 ? " as-cards" : ""}`}
    >
      <thead role="rowgroup">
        <tr role="row">
          {headings.map(
            ([heading, className], index) =>
              heading && (
                <th key={index} role="columnheader" scope="col" className={className}>
                  {heading}
                </th>
              ),
          )}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {sessions.map((session) => (
          <tr key={session.id} role="row" hidden={view.shown?.has(session) === false}>
            {hasSpeakers && <SpeakerCell session={session} shared={shared} />}
            <td role="cell" className="topic-column">
              <SessionSummary session={session} shared={shared} inTable {...getSessionState(session, view)} />
            </td>
            <TimeCells session={session} shared={shared} dates={dates} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
