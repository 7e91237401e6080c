import { graphql } from "gatsby";
import { Fragment, memo, type ReactElement } from "react";
import { formatDuration } from "../../lib/dates";
import { speakerPath, talkPath } from "../../lib/routes";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";
import { CancelledBadge } from "./cancelled-badge";
import { LocalTime } from "./local-time";

export const fragment = graphql`
  fragment SessionTimes on ScheduleJson {
    zoneTime {
      time
      shift
    }
    utcTime {
      time
      shift
    }
  }

  fragment Slot on ScheduleJson {
    id: jsonId
    topic
    room
    start
    minutes
    day
    dayIndex
    cancelled
    isBreak
    joinUrl
  }

  fragment ScheduledSession on ScheduleJson {
    ...Slot
    ...SessionTimes
    kind
    recordingUrl
    sample
    speakers {
      id: jsonId
      name
    }
  }
`;

export type ScheduledSession = Queries.ScheduledSessionFragment;

interface Props {
  session: ScheduledSession;
  year: number;
  timeHeading: string;
  showsRoom: boolean;
  mark: "On now" | "Up next" | undefined;
  /** Its day's join hours are running. */
  isJoinable: boolean;
  isOver: boolean;
}

function TimeCell({
  label,
  at,
  className,
}: {
  label: string;
  at: ScheduledSession["utcTime"];
  className: string;
}): ReactElement {
  return (
    <td role="cell" data-label={label} className={`time-cell ${className}`}>
      {at.time}
      {at.shift && <span className="block text-xs font-medium text-muted">{` (${at.shift})`}</span>}
    </td>
  );
}

// A link that the clock brings keeps its place while it is hidden, so that nothing moves when it appears.
const ACTION = "link inline-flex min-h-11 items-center gap-1.5 text-sm font-semibold md:min-h-7 print:hidden";

export const SessionRow = memo(function SessionRow(props: Props): ReactElement {
  const { session, year, timeHeading, showsRoom, mark, isJoinable, isOver } = props;
  const { topic, speakers, isBreak, cancelled, joinUrl, recordingUrl } = session;
  const labels = [!isBreak && session.kind, showsRoom && session.room].filter(Boolean).join(" · ");
  return (
    <tr role="row" data-mark={mark} data-break={isBreak || undefined}>
      <td role="cell" className="speaker-cell">
        {speakers.map(({ id, name }, index) => (
          <Fragment key={id}>
            {index > 0 && ", "}
            <SiteLink to={speakerPath(year, id)} className="link py-1 decoration-line">
              {name}
            </SiteLink>
          </Fragment>
        ))}
      </td>
      <td role="cell" className="topic-cell">
        {mark && <span className="session-mark">{mark}</span>}
        {labels && <p className="text-[0.8125rem] font-semibold text-muted">{labels}</p>}
        <p className={`text-[1.0625rem] leading-snug ${isBreak ? "font-medium" : "font-bold"}`}>
          {isBreak ? (
            topic
          ) : (
            <SiteLink
              to={talkPath(year, session.id)}
              className={`py-1 ${cancelled ? "text-muted line-through" : "quiet-link"}`}
            >
              {topic}
            </SiteLink>
          )}
        </p>
        <LocalTime session={session} />
        {cancelled && <CancelledBadge className="mt-1" />}
        {!cancelled && (recordingUrl || joinUrl) && (
          <p className="flex flex-wrap gap-x-5 max-md:-my-1.5">
            {recordingUrl && (
              <SiteLink to={recordingUrl} className={`${ACTION} ${isOver ? "" : "js:invisible"}`}>
                <Icon name="play" className="size-4" />
                Watch the recording<span className="sr-only">{` of ${topic}`}</span>
              </SiteLink>
            )}
            {joinUrl && (
              <SiteLink
                to={joinUrl}
                newTab
                className={`${ACTION} no-js:hidden ${isJoinable ? "" : "invisible"}`}
              >
                <Icon name="video" className="size-4" />
                Join<span className="sr-only">{` ${topic}`}</span>
              </SiteLink>
            )}
          </p>
        )}
      </td>
      <TimeCell label={timeHeading} at={session.zoneTime} className="font-bold" />
      <TimeCell label="UTC Time" at={session.utcTime} className="text-muted" />
      <td role="cell" data-label="Duration" className="time-cell text-muted">
        {formatDuration(session.minutes)}
      </td>
    </tr>
  );
});
