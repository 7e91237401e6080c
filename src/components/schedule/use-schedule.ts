import { withPrefix } from "gatsby";
import { useEffect, useMemo } from "react";
import { useActiveDay } from "../../hooks/use-active-day";
import { useMinute } from "../../hooks/use-clock";
import { changeQuery, useQuery } from "../../hooks/use-query";
import { type ChangeStars, useStars } from "../../hooks/use-stars";
import { groupBy } from "../../lib/group-by";
import { type Live, liveAt } from "../../lib/live";
import { endOf, valuesOf } from "../../lib/programme";
import { editionPath } from "../../lib/routes";
import { filterSessions, readFilter, type SessionFilter } from "../../lib/session-filter";
import type { TimesOf } from "../../lib/session-times";
import { clashesIn, starCode, type Stars, starsInAddress } from "../../lib/stars";
import type { Translate } from "../../lib/translate";
import { useWords } from "../layout/use-words";
import { useTimes } from "./use-times";

export type Session = Queries.ProgrammeFragment["sessions"][number] & { code: string };

/** What every session is shown with. It seldom changes, so a session is rendered again only when its own state does. */
export interface Shared {
  t: Translate;
  timesOf: TimesOf;
  changeStars: ChangeStars;
  year: number;
  rooms: string[];
  tracks: string[];
}

/** What the clock, the filter and the stars make of the sessions. */
export interface View {
  /** Undefined until hydration, as are the stars. */
  now: number | undefined;
  stars: Stars | undefined;
  live: Live<Session>;
  /** Undefined while nothing is filtered. */
  shown: ReadonlySet<Session> | undefined;
  clashes: ReadonlyMap<Session, Session>;
  asTable: boolean;
}

export interface ScheduleState {
  sessions: Session[];
  byDay: Map<string, Session[]>;
  shared: Shared;
  view: View;
  filter: SessionFilter;
  /** The stars in the address are the visitor's own, and not those of a link that they were sent. */
  showsOwnStars: boolean;
  activeDay: number | undefined;
  chooseDay: (day: number) => void;
}

export const isRecorded = (session: Session, now = -Infinity): boolean =>
  Boolean(session.recordingUrl) && !session.cancelled && now >= endOf(session);

/** The address gets the stars themselves, so that it can be shared; only this visit knows them as its own. */
export const showOwnStars = (stars: Stars | undefined): void =>
  changeQuery({ stars: stars ? starsInAddress(stars) : "" }, { ownStars: Boolean(stars) });

export function useSchedule(programme: Queries.ProgrammeFragment): ScheduleState {
  const { year, days, windows, joinUrl, timeHeading } = programme;
  const [t, timesOf, now, query] = [useWords(), useTimes(timeHeading), useMinute(), useQuery()];
  const [stars, changeStars] = useStars(withPrefix(editionPath(year)));

  const sessions = useMemo(
    () => programme.sessions.map((session) => ({ ...session, code: starCode(session.id) })),
    [programme.sessions],
  );
  const byDay = useMemo(() => groupBy(sessions, ({ day }) => day), [sessions]);
  const shared = useMemo(
    () => ({
      t,
      timesOf,
      changeStars,
      year,
      rooms: valuesOf(sessions, "room"),
      tracks: valuesOf(sessions, "track"),
    }),
    [t, timesOf, changeStars, year, sessions],
  );

  const filter = useMemo(() => readFilter(query ?? ""), [query]);
  const showsOwnStars = Boolean(filter.stars && (history.state as { ownStars?: boolean } | null)?.ownStars);
  useEffect(() => {
    if (showsOwnStars) showOwnStars(stars);
  }, [showsOwnStars, stars]);

  const live = useMemo(
    () => liveAt({ sessions, windows, joinUrl }, now ?? -Infinity, filter.room),
    [sessions, windows, joinUrl, now, filter.room],
  );
  const view = useMemo(() => {
    const matches = filterSessions(sessions, filter, (session) => isRecorded(session, now));
    const codes = new Set(filter.stars.split("."));
    return {
      now,
      stars,
      live,
      shown: matches && new Set(matches),
      clashes: clashesIn(filter.stars ? sessions.filter(({ code }) => codes.has(code)) : []),
      asTable: new URLSearchParams(query).get("view") === "table",
    };
  }, [sessions, live, filter, query, now, stars]);

  const [activeDay, chooseDay] = useActiveDay({
    dayCount: days.length,
    windows,
    now: query === undefined ? undefined : now,
    matches: [...(view.shown ?? [])],
  });
  return { sessions, byDay, shared, view, filter, showsOwnStars, activeDay, chooseDay };
}
