import { withPrefix } from "gatsby";
import { useEffect, useMemo, useState } from "react";
import { useMinute } from "../../hooks/use-clock";
import { changeQuery, useQuery } from "../../hooks/use-query";
import { type ChangeStars, useStars } from "../../hooks/use-stars";
import { groupBy } from "../../lib/util/group-by";
import { type Live, getLiveState } from "../../lib/programme/live";
import { keepOffline } from "../../lib/browser/offline";
import {
  parseDayHash,
  type DayWindow,
  getEnd,
  listDistinctValues,
  chooseOpeningDay,
} from "../../lib/programme/sessions";
import { dayAnchor, editionPath, talkPath } from "../../lib/addresses/routes";
import {
  filterSessions,
  readFilter,
  type SessionFilter,
  type FilterValues,
  translateFilter,
} from "../../lib/programme/session-filter";
import type { TimeFormatter } from "../../lib/programme/session-times";
import {
  findClashes,
  compareWithLink,
  createCodeFollower,
  getStarCode,
  type Stars,
  serialiseStars,
} from "../../lib/programme/stars";
import type { Translate } from "../../lib/text/translate";
import { useAddress, useWords } from "../layout/use-words";
import { type HiddenMatches, type ShownSession, useHiddenMatches } from "./use-hidden-matches";
import { useTimes } from "./use-times";
import { updateHistoryState } from "../../lib/browser/scroll-position";

interface Days {
  dayCount: number;
  windows: readonly DayWindow[];
  /** Undefined until hydration. */
  now: number | undefined;
  /** The filter serialised as a string, to detect when it changes. */
  filter: string;
  matches: readonly { dayIndex: number }[];
}

/** Returns `day`, or the first day with a match if the filter finds nothing on `day`. */
const findDayWithMatch = (day: number, { matches }: Days): number =>
  matches.some(({ dayIndex }) => dayIndex === day) ? day : (matches[0]?.dayIndex ?? day);

/**
 * Returns the open day, which is undefined until hydration, and its setter. The clock chooses the day only when the
 * page opens, so the tab never switches while someone is reading.
 */
function useActiveDay(days: Days): [number | undefined, (day: number) => void] {
  const { dayCount, windows, now, filter } = days;
  const [day, setDay] = useState<number>();
  const [lastFilter, setLastFilter] = useState(filter);
  // A new build may have fewer days than the one that the page was opened with.
  if (now !== undefined && (day === undefined || (day > 0 && day >= dayCount))) {
    setDay(findDayWithMatch(chooseOpeningDay(location.hash, dayCount, windows, now), days));
  } else if (day !== undefined && filter !== lastFilter) {
    setLastFilter(filter);
    setDay(findDayWithMatch(day, days));
  }

  // If the URL has a day's anchor, such as #day2, keep it in step with the open tab.
  useEffect(() => {
    if (day !== undefined && parseDayHash(location.hash, dayCount) !== undefined)
      updateHistoryState({}, `#${dayAnchor(day)}`);
  }, [day, dayCount]);

  useEffect(() => {
    const follow = (): void =>
      setDay((current) => (location.hash ? (parseDayHash(location.hash, dayCount) ?? current) : undefined));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [dayCount]);

  function choose(chosen: number): void {
    setDay(chosen);
    updateHistoryState({}, `#${dayAnchor(chosen)}`);
  }
  return [day, choose];
}

export type { ShownSession };

/** The props that all sessions share. They rarely change, so a session re-renders only when its own state does. */
export interface Shared {
  t: Translate;
  getTimes: TimeFormatter;
  changeStars: ChangeStars;
  year: number;
  rooms: string[];
  tracks: string[];
}

/** The state of the sessions that depends on the clock, the filter and the stars. */
export interface View {
  /** Undefined until hydration, as are the stars. */
  now: number | undefined;
  stars: Stars | undefined;
  live: Live<ShownSession>;
  /** The sessions that match the filter. It is undefined when there is no filter. */
  shown: ReadonlySet<ShownSession> | undefined;
  clashes: ReadonlyMap<ShownSession, ShownSession[]>;
  papers: HiddenMatches["papers"];
  inAbstract: HiddenMatches["inAbstract"];
  /** The words in the filter. */
  term: string;
  asTable: boolean;
}

export interface ScheduleState {
  sessions: ShownSession[];
  byDay: Map<string, ShownSession[]>;
  shared: Shared;
  view: View;
  filter: SessionFilter;
  /** The live state of all rooms. `view.live` covers only the room that the filter has selected. */
  liveEverywhere: Live<ShownSession>;
  /** True if `?stars=` holds the visitor's own stars, and false if it comes from a link that someone shared. */
  showsOwnStars: boolean;
  missing: HiddenMatches["missing"];
  activeDay: number | undefined;
  chooseDay: (day: number) => void;
  prepareSearch: HiddenMatches["prepareSearch"];
}

export const isRecorded = (session: ShownSession, now = -Infinity): boolean =>
  Boolean(session.recordingUrl) && !session.cancelled && now >= getEnd(session);

/**
 * Puts the visitor's stars in the URL so that it can be shared, and records in `history.state` that they are the
 * visitor's own.
 */
export const showOwnStars = (stars: Stars | undefined): void =>
  changeQuery({ stars: stars ? serialiseStars(stars) : "" }, { ownStars: Boolean(stars) });

/** Whether `?stars=` holds the visitor's own stars: either `history.state` says so, or they equal the saved stars. */
function isOwnLink(sessions: readonly ShownSession[], stars: Stars, link: string): boolean {
  if ((history.state as { ownStars?: boolean } | null)?.ownStars || link === serialiseStars(stars))
    return true;
  const { onlyInLink, onlyStarred, inBoth } = compareWithLink(sessions, stars, link);
  return inBoth.length > 0 && onlyInLink.length + onlyStarred.length === 0;
}

export function useSchedule(programme: Queries.ProgrammeFragment): ScheduleState {
  const { year, days, windows, joinUrl, timeHeading, filterValues } = programme;
  const [t, getTimes, now, query] = [useWords(), useTimes(timeHeading), useMinute(), useQuery()];
  const getAddress = useAddress();
  const followCode = useMemo(() => createCodeFollower(programme.sessions), [programme.sessions]);
  const [stars, changeStars] = useStars(withPrefix(editionPath(year)), followCode);

  const sessions = useMemo(
    () => programme.sessions.map((session) => ({ ...session, code: getStarCode(session.id) })),
    [programme.sessions],
  );
  const byDay = useMemo(() => groupBy(sessions, ({ day }) => day), [sessions]);
  const shared = useMemo(
    () => ({
      t,
      getTimes,
      changeStars,
      year,
      rooms: listDistinctValues(sessions, "room"),
      tracks: listDistinctValues(sessions, "track"),
    }),
    [t, getTimes, changeStars, year, sessions],
  );

  useEffect(() => {
    const starred = sessions.filter(({ code }) => stars?.[code]);
    keepOffline(starred.map(({ id }) => getAddress(talkPath(year, id))));
    // Stars saved by an earlier release have no title. Add it, so that the talk can be named if it is later
    // removed.
    for (const { code, topic, original } of starred) {
      const star = stars?.[code];
      if (star && !star.topic) changeStars({ [code]: { ...star, topic: original?.topic ?? topic } });
    }
  }, [sessions, stars, year, changeStars, getAddress]);

  const filter = useMemo(() => {
    const typed = readFilter(query ?? "");
    if (!process.env.ONE_LANGUAGE) translateFilter(typed, filterValues as FilterValues);
    return { ...typed, stars: typed.stars.split(".").map(followCode).join(".") };
  }, [query, followCode, filterValues]);
  const showsOwnStars = Boolean(filter.stars && stars && isOwnLink(sessions, stars, filter.stars));
  useEffect(() => {
    if (showsOwnStars) showOwnStars(stars);
  }, [showsOwnStars, stars]);

  const [liveEverywhere, live] = useMemo(() => {
    const getLiveStateForRoom = (room?: string): Live<ShownSession> =>
      getLiveState({ sessions, windows, joinUrl }, now ?? -Infinity, room);
    const everywhere = getLiveStateForRoom();
    return [everywhere, filter.room ? getLiveStateForRoom(filter.room) : everywhere];
  }, [sessions, windows, joinUrl, now, filter.room]);
  const { papers, inAbstract, missing, prepareSearch } = useHiddenMatches(
    programme,
    sessions,
    filter.q.trim(),
  );
  const view = useMemo(() => {
    const matches = filterSessions(
      sessions,
      filter,
      (session) => isRecorded(session, now),
      (session) => papers.has(session) || inAbstract.has(session),
    );
    const codes = new Set(filter.stars.split("."));
    return {
      now,
      stars,
      live,
      papers,
      inAbstract,
      term: filter.q.trim(),
      shown: matches && new Set(matches),
      clashes: findClashes(sessions.filter(({ code }) => (filter.stars ? codes.has(code) : stars?.[code]))),
      asTable: new URLSearchParams(query).get("view") === "table",
    };
  }, [sessions, live, filter, query, now, stars, papers, inAbstract]);

  const [activeDay, chooseDay] = useActiveDay({
    dayCount: days.length,
    windows,
    now: query === undefined ? undefined : now,
    filter: JSON.stringify([filter, papers.size, inAbstract.size]),
    matches: [...(view.shown ?? [])],
  });
  return {
    sessions,
    missing,
    byDay,
    shared,
    view,
    filter,
    liveEverywhere,
    showsOwnStars,
    activeDay,
    chooseDay,
    prepareSearch,
  };
}
