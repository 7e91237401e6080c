import { memo, type ReactElement } from "react";
import { hasEveryWord, toSearchableText } from "../../lib/search/fold-text";
import { getEnd } from "../../lib/programme/sessions";
import { talkPath } from "../../lib/addresses/routes";
import { formatClockTime } from "../../lib/programme/session-times";
import { findWarning, createStar } from "../../lib/programme/stars";
import { SiteLink } from "../ui/site-link";
import { Typeset } from "../ui/typeset";
import { CancelledBadge } from "./cancelled-badge";
import type { FoundPapers } from "./search-results";
import { isRecorded, type Shared, type ShownSession, type View } from "./use-schedule";
import { presentationPath } from "../../lib/addresses/papers";

const TRACK_COLOURS = 12;

interface State {
  mark?: "now" | "next";
  joinUrl?: string;
  /** Undefined until hydration, as is `isStarred`. */
  hasRecording?: boolean;
  isStarred?: boolean;
  warning: ReturnType<typeof findWarning>;
  /** The topics of the starred talks that it overlaps. */
  clash?: string;
  /** The session's papers that match the filter. */
  papers?: FoundPapers;
  /** These two show why a session matches, where its card would not say so. */
  matchesChair?: boolean;
  matchesAbstract?: boolean;
}

/** Returns a session's state as simple props, so that `memo` re-renders only the sessions that changed. */
export function getSessionState(session: ShownSession, view: View): State {
  const { now, stars, live, clashes, papers, term } = view;
  const star = stars?.[session.code];
  return {
    mark: live.current.includes(session) ? "now" : live.next.includes(session) ? "next" : undefined,
    joinUrl: live.joins.get(session),
    hasRecording: now === undefined ? undefined : isRecorded(session, now),
    isStarred: stars && Boolean(star),
    papers: papers.get(session),
    matchesChair: term !== "" && session.chairs.some((chair) => hasEveryWord(term)(toSearchableText(chair))),
    matchesAbstract: view.inAbstract.has(session),
    warning: findWarning(session, star),
    clash: clashes
      .get(session)
      ?.map(({ topic }) => topic)
      .join("; "),
  };
}

interface Props extends State {
  session: ShownSession;
  shared: Shared;
  /** True in the table view. The speakers then have their own column, and the time zone is shown with each time. */
  inTable?: boolean;
}

/** A session as a card of the grid or the list, and as the topic's cell in the table. */
export const SessionSummary = memo(function SessionSummary(props: Props): ReactElement {
  const { session, shared, inTable, mark, joinUrl, hasRecording, isStarred, warning, clash, papers } = props;
  const { t, getTimes, changeStars, year, rooms, tracks } = shared;
  const { topic, room, track, kind, isBreak, cancelled, slidesUrl, recordingUrl } = session;
  const { first, range } = getTimes(session);
  const title = session.typeset ? <Typeset text={topic} nodes={session.typeset} /> : topic;
  const names = session.speakers.map(({ name }) => name).join(", ");
  const labelAction = (renderAction: string): string => t("session.action", { action: renderAction, topic });
  const renderAction = (label: string, to: string, more?: object): ReactElement => (
    <SiteLink to={to} aria-label={labelAction(label)} {...more}>
      {label}
    </SiteLink>
  );
  return (
    <div
      className={`session${isBreak ? " is-break" : ""}${cancelled ? " is-cancelled" : ""}`}
      data-track={track ? tracks.indexOf(track) % TRACK_COLOURS : undefined}
      data-mark={mark}
      data-now={mark && session.code}
    >
      {inTable && (
        <p key={first.name} data-local-time>
          <b>{`${range} `}</b>
          <span>{formatClockTime(first, "")}</span>
        </p>
      )}
      <p className="session-topic" dir="auto">
        {isBreak ? (
          title
        ) : (
          <SiteLink
            to={papers?.found[0] ? presentationPath(year, papers.found[0]) : talkPath(year, session.id)}
          >
            {title}
          </SiteLink>
        )}
      </p>
      {names && !inTable && (
        <p className="session-speakers" dir="auto">
          {names}
        </p>
      )}
      <p className="session-labels" dir="auto">
        {room && rooms.length > 1 && <b>{room}</b>}
        {track && <i>{track}</i>}
        {kind && !isBreak && kind !== track && <span>{kind}</span>}
        {session.languageName && <span>{session.languageName}</span>}
        {session.tags.map((tag, index) => (
          <span key={index} className="session-tag">
            {tag}
          </span>
        ))}
      </p>
      {props.matchesChair && <p dir="auto">{t("calendar.chairs", { chairs: session.chairs.join(", ") })}</p>}
      {props.matchesAbstract && <p className="italic">{t("filter.inAbstract")}</p>}
      <p className="session-status">
        {!inTable && (
          <span key={range} data-local-time>
            {range}
          </span>
        )}
        {cancelled && <CancelledBadge />}
        {slidesUrl && renderAction(t("session.slides"), slidesUrl)}
        {recordingUrl &&
          (hasRecording ?? !cancelled) &&
          // `data-from` lets the inline script hide the recording's link until the session ends, as it does for
          // <During>.
          renderAction(
            t("session.recording"),
            recordingUrl,
            hasRecording ? {} : { "data-from": getEnd(session) },
          )}
        {/* What the clock brings comes last, so that it moves nothing. */}
        {mark && <span className="session-mark">{t(`live.${mark}`)}</span>}
        {joinUrl && renderAction(t("live.joinSession"), joinUrl, { newTab: true })}
      </p>
      {papers && <papers.List papers={papers.found} total={papers.total} {...{ session, shared }} />}
      {warning && <p className="session-warning">{t(warning)}</p>}
      {clash && <p className="session-warning">{t("stars.clash", { topic: clash })}</p>}
      {isStarred !== undefined && !isBreak && (
        <button
          type="button"
          className="star"
          aria-label={labelAction(t("stars.star"))}
          aria-pressed={isStarred}
          onClick={() => changeStars({ [session.code]: isStarred ? undefined : createStar(session) })}
        />
      )}
    </div>
  );
});
