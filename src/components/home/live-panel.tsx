import { graphql } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { useMinute } from "../../hooks/use-clock";
import { getCountdown } from "../../lib/time/dates";
import { getLiveState } from "../../lib/programme/live";
import { getFirstStart, getPhase, listDistinctValues } from "../../lib/programme/sessions";
import { PAGES, talkPath } from "../../lib/addresses/routes";
import { formatClockTime } from "../../lib/programme/session-times";
import { useLayoutData } from "../layout/layout-data";
import { useDates, useWords } from "../layout/use-words";
import { useTimes } from "../schedule/use-times";
import { SiteLink } from "../ui/site-link";

export const fragment = graphql`
  fragment LivePanel on EventJson {
    timeHeading
    joinUrl
    windows {
      dayIndex
      from
      until
    }
    sessions {
      ...Slot
    }
  }
`;

/** The panel lists at most 12 sessions when they have Join links, and otherwise at most 3. */
const MOST_TO_JOIN = 12;
const MOST_TO_COME = 3;

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h2 className="eyebrow mb-1.5 text-glow">{heading}</h2>
      {children}
    </div>
  );
}

function Countdown({ target, now }: { target: number; now: number }): ReactElement {
  const t = useWords();
  const { days, hours, minutes } = getCountdown(target, now);
  const parts = [
    days > 0 && t("live.days", { count: days }),
    days + hours > 0 && t("live.hours", { count: hours }),
    t("live.minutes", { count: minutes }),
  ];
  return (
    <p role="timer" className="text-xl font-bold tracking-tight sm:text-2xl">
      {parts.filter(Boolean).join(", ")}
    </p>
  );
}

interface SessionsProps {
  edition: Queries.LivePanelFragment;
  sessions: readonly Queries.SlotFragment[];
  /** The meeting link of each session that needs its own Join button. */
  joins: ReadonlyMap<Queries.SlotFragment, string> | undefined;
}

function Sessions({ edition, sessions, joins }: SessionsProps): ReactElement {
  const { year } = useLayoutData().edition;
  const [t, dates, getTimes] = [useWords(), useDates(), useTimes(edition.timeHeading)];
  const showsRoom = listDistinctValues(edition.sessions, "room").length > 1;
  const most = sessions.some((session) => joins?.has(session)) ? MOST_TO_JOIN : MOST_TO_COME;
  return (
    <ul className="space-y-2">
      {sessions.slice(0, most).map((session) => {
        const { id, topic, room } = session;
        const { first, range } = getTimes(session);
        const joinUrl = joins?.get(session);
        return (
          <li key={id} className="flex items-center justify-between gap-3">
            <div>
              <p dir="auto" className="leading-snug font-bold">
                {session.isBreak ? (
                  topic
                ) : (
                  <SiteLink to={talkPath(year, id)} className="quiet-link inline-block py-0.5">
                    {topic}
                  </SiteLink>
                )}
              </p>
              <p data-local-time className="text-sm text-mist">
                {[formatClockTime(first, range, dates.shortDate(first.date)), showsRoom && room]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
            {joinUrl && (
              <SiteLink
                to={joinUrl}
                newTab
                aria-label={t("session.action", { action: t("live.joinSession"), topic })}
                className="button button-solid shrink-0"
              >
                {t("live.joinSession")}
              </SiteLink>
            )}
          </li>
        );
      })}
      {sessions.length > most && (
        <li className="text-sm text-mist">{t("live.more", { count: sessions.length - most })}</li>
      )}
    </ul>
  );
}

/**
 * Shows a countdown, the sessions that are on, or a thank-you, depending on the visitor's clock. It is last in the
 * hero, so nothing moves when it appears after hydration.
 */
export function LivePanel({ edition }: { edition: Queries.LivePanelFragment }): ReactElement | null {
  const t = useWords();
  const now = useMinute();
  const phase = now === undefined ? undefined : getPhase(edition.sessions, now);
  if (now === undefined || !phase) return null;

  const live = getLiveState(edition, now);
  const joins = live.joinUrl ? undefined : live.joins;
  return (
    <div
      id="live"
      data-phase={phase}
      className="relative mt-8 w-full max-w-sm space-y-4 rounded-2xl border border-band-line bg-raised p-[min(1.25rem,6vw)]"
    >
      {phase === "before" && (
        <Part heading={t("live.startsIn")}>
          <Countdown target={getFirstStart(edition.sessions)} now={now} />
        </Part>
      )}
      {live.current.length > 0 && (
        <Part heading={t("live.now")}>
          <Sessions edition={edition} sessions={live.current} joins={joins} />
        </Part>
      )}
      {live.next.length > 0 && (
        <Part heading={t("live.next")}>
          <Sessions edition={edition} sessions={live.next} joins={joins} />
        </Part>
      )}
      {phase === "after" && !live.joinUrl && (
        <Part heading={t("live.thanks")}>
          <p className="text-xl font-bold tracking-tight">{t("live.ended")}</p>
        </Part>
      )}
      <SiteLink to={PAGES.schedule} className="button button-outline">
        {t("live.programme")}
      </SiteLink>
    </div>
  );
}
