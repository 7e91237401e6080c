import { withPrefix } from "gatsby";
import { useEffect, useMemo, useState } from "react";
import { useActiveDay } from "../../hooks/use-active-day";
import { useMinute } from "../../hooks/use-clock";
import { usePaperSearch } from "../../hooks/use-paper-search";
import { changeQuery, useQuery } from "../../hooks/use-query";
import { type ChangeStars, useStars } from "../../hooks/use-stars";
import { groupBy } from "../../lib/group-by";
import { type Live, liveAt } from "../../lib/live";
import { keepOffline } from "../../lib/offline";
import type { IndexedPaper } from "../../lib/paper-index";
import { endOf, valuesOf } from "../../lib/programme";
import { editionPath, talkPath } from "../../lib/routes";
import { filterSessions, readFilter, searchTextOf, type SessionFilter } from "../../lib/session-filter";
import type { TimesOf } from "../../lib/session-times";
import {
  clashesIn,
  compareWithLink,
  createCodeFollower,
  starCode,
  type Stars,
  starsInAddress,
} from "../../lib/stars";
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
  clashes: ReadonlyMap<Session, Session[]>;
  /** The papers that the filter's words have found, by their session. */
  papers: ReadonlyMap<Session, IndexedPaper[]>;
  asTable: boolean;
}

export interface ScheduleState {
  sessions: Session[];
  byDay: Map<string, Session[]>;
  shared: Shared;
  view: View;
  filter: SessionFilter;
  /** What is on in all rooms, where `view.live` has only the room that was chosen. */
  liveEverywhere: Live<Session>;
  /** The stars in the address are the visitor's own, and not those of a link that they were sent. */
  showsOwnStars: boolean;
  /** Why the filter's words have not been looked for in the papers. */
  papersMissing: "waiting" | "failed" | undefined;
  activeDay: number | undefined;
  chooseDay: (day: number) => void;
  /** Reads the sessions' texts and fetches the papers, ahead of the first key. */
  prepareSearch: () => void;
}

export const isRecorded = (session: Session, now = -Infinity): boolean =>
  Boolean(session.recordingUrl) && !session.cancelled && now >= endOf(session);

/** Puts the visitor's stars in the address, so that it can be shared, and notes in the history that they are theirs. */
export const showOwnStars = (stars: Stars | undefined): void =>
  changeQuery({ stars: stars ? starsInAddress(stars) : "" }, { ownStars: Boolean(stars) });

/** Whether the stars in the address are the visitor's: by the note in the history, or since they are the same. */
function isOwnLink(sessions: readonly Session[], stars: Stars, link: string): boolean {
  if ((history.state as { ownStars?: boolean } | null)?.ownStars || link === starsInAddress(stars))
    return true;
  const { onlyInLink, onlyStarred, inBoth } = compareWithLink(sessions, stars, link);
  return inBoth.length > 0 && onlyInLink.length + onlyStarred.length === 0;
}

export function useSchedule(programme: Queries.ProgrammeFragment): ScheduleState {
  const { year, days, windows, joinUrl, timeHeading } = programme;
  const [t, timesOf, now, query] = [useWords(), useTimes(timeHeading), useMinute(), useQuery()];
  const followCode = useMemo(() => createCodeFollower(programme.sessions), [programme.sessions]);
  const [stars, changeStars] = useStars(withPrefix(editionPath(year)), followCode);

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

  useEffect(() => {
    const starred = sessions.filter(({ code }) => stars?.[code]);
    keepOffline(starred.map(({ id }) => withPrefix(talkPath(year, id))));
    // A star of an earlier release learns its talk's title, so that it can be named if the talk is dropped.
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
    const liveIn = (room?: string): Live<Session> =>
      liveAt({ sessions, windows, joinUrl }, now ?? -Infinity, room);
    const everywhere = liveIn();
    return [everywhere, filter.room ? liveIn(filter.room) : everywhere];
  }, [sessions, windows, joinUrl, now, filter.room]);
  const term = filter.q.trim();
  const [expectsWords, setExpectsWords] = useState(false);
  const search = usePaperSearch(
    (term || expectsWords) && programme.paperIndex ? withPrefix(programme.paperIndex) : undefined,
    term,
  );
  const papers = useMemo(() => {
    const papersIn = term && typeof search === "function" ? search(term) : undefined;
    const found = papersIn
      ? sessions.map((each) => [each, papersIn(each.id, searchTextOf(each))] as const)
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
      clashes: clashesIn(sessions.filter(({ code }) => (filter.stars ? codes.has(code) : stars?.[code]))),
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
      sessions.forEach(searchTextOf);
      setExpectsWords(true);
    },
  };
}
