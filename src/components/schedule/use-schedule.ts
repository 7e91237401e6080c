import { withPrefix } from "gatsby";
import { useEffect, useMemo, useRef, useState } from "react";
import { useMinute } from "../../hooks/use-clock";
import { changeQuery, useQuery } from "../../hooks/use-query";
import { type ChangeStars, useStars } from "../../hooks/use-stars";
import { groupBy } from "../../lib/util/group-by";
import { type Live, getLiveState } from "../../lib/programme/live";
import { keepOffline } from "../../lib/browser/offline";
import type { IndexedPaper, PaperSearch } from "../../lib/search/paper-index";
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
  buildSearchText,
  type SessionFilter,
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
import { useWords } from "../layout/use-words";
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

/**
 * Fetches the index of papers once `address` is given. After a failure it retries when `term` changes or the
 * connection returns.
 */
function usePaperSearch(
  address: string | undefined,
  term: string,
): PaperSearch | "waiting" | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ search?: PaperSearch; failedAt?: string }>({});
  const needsFetch = Boolean(address) && !loaded.search && loaded.failedAt !== term;
  const isFetching = useRef(false);

  useEffect(() => {
    if (!needsFetch || isFetching.current || !address) return;
    isFetching.current = true;
    const index = fetch(address, { cache: "no-cache" }).then(
      (file) => file.json() as Promise<IndexedPaper[]>,
    );
    void Promise.all([index, import("../../lib/search/paper-index")])
      .then(([papers, { createPaperSearch }]) => ({ search: createPaperSearch(papers) }))
      .catch(() => ({ failedAt: term }))
      .then((result) => {
        isFetching.current = false;
        setLoaded(result);
      });
  }, [needsFetch, loaded, address, term]);

  useEffect(() => {
    const forgetFailure = (): void => setLoaded(({ search }) => ({ search }));
    addEventListener("online", forgetFailure);
    return () => removeEventListener("online", forgetFailure);
  }, []);

  return address ? (loaded.search ?? (needsFetch ? "waiting" : "failed")) : undefined;
}

export type ShownSession = Queries.ProgrammeFragment["sessions"][number] & { code: string };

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
  /** The papers that the filter's words have found, by their session. */
  papers: ReadonlyMap<ShownSession, IndexedPaper[]>;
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
  /** Set while the papers cannot be searched, because their index is still loading or failed to load. */
  papersMissing: "waiting" | "failed" | undefined;
  activeDay: number | undefined;
  chooseDay: (day: number) => void;
  /** Builds the search index and fetches the papers, so that the first keystroke is fast. */
  prepareSearch: () => void;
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
  const { year, days, windows, joinUrl, timeHeading } = programme;
  const [t, getTimes, now, query] = [useWords(), useTimes(timeHeading), useMinute(), useQuery()];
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
    keepOffline(starred.map(({ id }) => withPrefix(talkPath(year, id))));
    // Stars saved by an earlier release have no title. Add it, so that the talk can be named if it is later
    // removed.
    for (const { code, topic } of starred) {
      const star = stars?.[code];
      if (star && !star.topic) changeStars({ [code]: { ...star, topic } });
    }
  }, [sessions, stars, year, changeStars]);

  const filter = useMemo(() => {
    const typed = readFilter(query ?? "");
    return { ...typed, stars: typed.stars.split(".").map(followCode).join(".") };
  }, [query, followCode]);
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
  const term = filter.q.trim();
  const [expectsWords, setExpectsWords] = useState(false);
  const search = usePaperSearch(
    (term || expectsWords) && programme.paperIndex ? withPrefix(programme.paperIndex) : undefined,
    term,
  );
  const papers = useMemo(() => {
    const findPapers = term && typeof search === "function" ? search(term) : undefined;
    const found = findPapers
      ? sessions.map((each) => [each, findPapers(each.id, buildSearchText(each))] as const)
      : [];
    return new Map(found.filter(([, { length }]) => length > 0));
  }, [sessions, search, term]);
  const view = useMemo(() => {
    const matches = filterSessions(
      sessions,
      filter,
      (session) => isRecorded(session, now),
      (session) => papers.has(session),
    );
    const codes = new Set(filter.stars.split("."));
    return {
      now,
      stars,
      live,
      papers,
      shown: matches && new Set(matches),
      clashes: findClashes(sessions.filter(({ code }) => (filter.stars ? codes.has(code) : stars?.[code]))),
      asTable: new URLSearchParams(query).get("view") === "table",
    };
  }, [sessions, live, filter, query, now, stars, papers]);

  const [activeDay, chooseDay] = useActiveDay({
    dayCount: days.length,
    windows,
    now: query === undefined ? undefined : now,
    filter: JSON.stringify([filter, papers.size]),
    matches: [...(view.shown ?? [])],
  });
  const papersMissing = term && typeof search === "string" ? search : undefined;
  return {
    sessions,
    papersMissing,
    byDay,
    shared,
    view,
    filter,
    liveEverywhere,
    showsOwnStars,
    activeDay,
    chooseDay,
    prepareSearch() {
      sessions.forEach(buildSearchText);
      setExpectsWords(true);
    },
  };
}
