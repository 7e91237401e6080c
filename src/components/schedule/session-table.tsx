import { Fragment, memo, type ReactElement } from "react";
import type { DateFormats } from "../../lib/date-formats";
import { speakerPath } from "../../lib/routes";
import { type ClockTime, spellShift } from "../../lib/session-times";
import { useDates } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { SessionSummary, stateOf } from "./session-summary";
import type { Session, Shared, View } from "./use-schedule";

interface CellProps {
  session: Session;
  shared: Shared;
}

const SpeakerCell = memo(function SpeakerCell({ session, shared }: CellProps): ReactElement {
  return (
    <td role="cell" dir="auto">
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
  const { congress, utc } = shared.timesOf(session);
  const cell = (clock: ClockTime): ReactElement => (
    <td role="cell">
      {clock.time}
      {clock.otherDate && <small>{spellShift(clock, session.day, dates)}</small>}
    </td>
  );
  return (
    <>
      {cell(congress)}
      {cell(utc)}
      <td role="cell">{dates.duration(session.minutes)}</td>
    </>
  );
});

interface Props {
  sessions: readonly Session[];
  shared: Shared;
  view: View;
  timeHeading: string;
  label: string;
}

/** On a phone the rows are laid out as cards, which would strip a table of its meaning but for the explicit roles. */
export function SessionTable({ sessions, shared, view, timeHeading, label }: Props): ReactElement {
  const { t } = shared;
  const dates = useDates();
  const headings = [
    t("session.speaker"),
    t("session.topic"),
    timeHeading,
    t("session.utc"),
    t("session.duration"),
  ];
  return (
    <table
      role="table"
      aria-label={label}
      className={`session-table${sessions.length > 0 ? " as-cards" : ""}`}
    >
      <thead role="rowgroup">
        <tr role="row">
          {headings.map((heading, index) => (
            <th key={index} role="columnheader" scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {sessions.map((session) => (
          <tr key={session.id} role="row" hidden={view.shown?.has(session) === false}>
            <SpeakerCell session={session} shared={shared} />
            <td role="cell">
              <SessionSummary session={session} shared={shared} inTable {...stateOf(session, view)} />
            </td>
            <TimeCells session={session} shared={shared} dates={dates} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
