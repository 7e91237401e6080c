import type { ReactElement, ReactNode } from "react";
import { useMinute } from "../../hooks/use-clock";
import { countdownTo } from "../../lib/dates";
import { dayInProgress, firstStart, isOnNow, phaseOf, upNext } from "../../lib/programme";
import { PAGES, talkPath } from "../../lib/routes";
import { roomsOf } from "../../lib/session-filter";
import { countOf } from "../../lib/text";
import { useLayoutData } from "../layout/layout-data";
import { JoinLink } from "../schedule/join-link";
import { LocalTime } from "../schedule/local-time";
import { SiteLink } from "../ui/site-link";
import type { HomeEdition } from "./home";

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h2 className="eyebrow mb-1.5 text-glow">{heading}</h2>
      {children}
    </div>
  );
}

function Countdown({ target, now }: { target: number; now: number }): ReactElement {
  const { days, hours, minutes } = countdownTo(target, now);
  const parts = [
    days > 0 && countOf(days, "day"),
    days + hours > 0 && countOf(hours, "hour"),
    countOf(minutes, "minute"),
  ];
  return (
    <p role="timer" className="text-xl font-bold tracking-tight sm:text-2xl">
      {parts.filter(Boolean).join(", ")}
    </p>
  );
}

interface SessionsProps {
  sessions: readonly Queries.SlotFragment[];
  showsRoom: boolean;
  joinableDay: number | undefined;
}

function Sessions({ sessions, showsRoom, joinableDay }: SessionsProps): ReactElement {
  const { year } = useLayoutData().edition;
  return (
    <ul className="space-y-2">
      {sessions.map((session) => (
        <li key={session.id}>
          <p className="leading-snug font-bold">
            {session.isBreak ? (
              session.topic
            ) : (
              <SiteLink to={talkPath(year, session.id)} className="quiet-link inline-block py-0.5">
                {session.topic}
              </SiteLink>
            )}
          </p>
          {showsRoom && session.room && <p className="text-[0.8125rem] text-mist">{session.room}</p>}
          <LocalTime session={session} className="text-mist" />
          {session.joinUrl && session.dayIndex === joinableDay && (
            <SiteLink
              to={session.joinUrl}
              newTab
              className="link inline-flex min-h-11 items-center text-sm font-semibold"
            >
              Join this session<span className="sr-only">{`: ${session.topic}`}</span>
            </SiteLink>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Where the congress stands by the visitor's clock. It comes last in the hero, so its arrival moves nothing. */
export function LivePanel({
  edition: { sessions, windows, joinUrl },
}: {
  edition: HomeEdition;
}): ReactElement | null {
  const now = useMinute();
  const phase = now === undefined ? undefined : phaseOf(sessions, now);
  if (now === undefined || !phase) return null;

  const joinableDay = dayInProgress(windows, now);
  const list = { showsRoom: roomsOf(sessions).length > 1, joinableDay };
  const current = sessions.filter((session) => isOnNow(session, now));
  const next = phase === "during" || joinableDay !== undefined ? upNext(sessions, now) : [];
  const leadsToRecordings = phase === "after" && sessions.some(({ recordingUrl }) => recordingUrl);
  return (
    <div
      data-phase={phase}
      className="relative mt-8 w-full max-w-sm space-y-4 rounded-2xl border border-rim bg-raised p-5"
    >
      {joinUrl && joinableDay !== undefined && <JoinLink url={joinUrl} className="w-full" />}
      {phase === "before" && (
        <Part heading="Starts in">
          <Countdown target={firstStart(sessions)} now={now} />
        </Part>
      )}
      {current.length > 0 && (
        <Part heading="On now">
          <Sessions sessions={current} {...list} />
        </Part>
      )}
      {next.length > 0 && (
        <Part heading="Up next">
          <Sessions sessions={next} {...list} />
        </Part>
      )}
      {phase === "after" && (
        <Part heading="Thank you">
          <p className="text-xl font-bold tracking-tight">The congress has ended.</p>
        </Part>
      )}
      <SiteLink to={PAGES.schedule} className="button button-outline">
        {leadsToRecordings ? "Watch the recordings" : "See the programme"}
      </SiteLink>
    </div>
  );
}
