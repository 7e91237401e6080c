import {
  findDayInProgress,
  type DayWindow,
  getEnd,
  isOnNow,
  JOIN_OPENS_BEFORE,
  getLastEnd,
  OVERRUN,
  getPhase,
  type TimeSlot,
  listNextTalks,
} from "./sessions";

interface Joinable extends TimeSlot {
  room: string | null;
  joinUrl: string | null;
}

interface Programme<T> {
  sessions: readonly T[];
  windows: readonly DayWindow[];
  /** The edition's meeting link, for sessions that have none of their own. */
  joinUrl: string | null;
}

export interface Live<T> {
  current: T[];
  next: T[];
  /** The sessions that show a Join button, each with its meeting link. */
  joins: Map<T, string>;
  /** The link of the general Join button. It is undefined while sessions in different meetings are on. */
  joinUrl: string | undefined;
}

/** Returns the next talk of each idle room, if it starts within half an hour. */
function listTalksAboutToStart<T extends Joinable>(talks: readonly T[], now: number): T[] {
  const near = talks.filter((talk) => getEnd(talk) > now && talk.start <= now + JOIN_OPENS_BEFORE);
  return near.filter(
    (talk) => talk.start > now && !near.some(({ room, start }) => room === talk.room && start < talk.start),
  );
}

/** Returns the talks that ended most recently, for as long as they may be overrunning. */
function listTalksJustEnded<T extends Joinable>(talks: readonly T[], now: number): T[] {
  const end = getLastEnd(talks.filter((talk) => getEnd(talk) <= now));
  return now < end + OVERRUN ? talks.filter((talk) => getEnd(talk) === end) : [];
}

/** Returns the talks that should have ended but may be overrunning, unless a later one has taken over their meeting. */
function listOverrunningTalks<T extends Joinable>(talks: readonly T[], now: number): T[] {
  const recent = talks.filter((talk) => talk.start <= now && now < getEnd(talk) + OVERRUN);
  const isTakenOver = (talk: T): boolean =>
    recent.some(
      ({ start, room, joinUrl }) => start >= getEnd(talk) && room === talk.room && joinUrl === talk.joinUrl,
    );
  return recent.filter((talk) => getEnd(talk) <= now && !isTakenOver(talk));
}

/** What is on and what can be joined at `now`, in every room or in the one that the visitor chose. */
export function getLiveState<T extends Joinable>(
  programme: Programme<T>,
  now: number,
  room?: string,
): Live<T> {
  const phase = getPhase(programme.sessions, now);
  const today = findDayInProgress(programme.windows, now);
  const sessions = programme.sessions.filter((session) => !room || session.room === room);
  const current = sessions.filter((session) => isOnNow(session, now));
  const talks = sessions.filter(({ isBreak, cancelled }) => !isBreak && !cancelled);
  const waiting = listTalksAboutToStart(talks, now);
  const soonest = phase === "during" || today !== undefined ? listNextTalks(talks, now) : [];
  const next = [...new Set([...soonest, ...waiting])];

  // Before a day starts and during its breaks, people wait in the meeting that comes next.
  const meetings = current.filter(({ isBreak, joinUrl }) => !isBreak || joinUrl);
  const ahead =
    meetings.length > 0 ? [...meetings, ...waiting] : next.filter(({ dayIndex }) => dayIndex === today);
  const open = ahead.length > 0 ? ahead : listTalksJustEnded(talks, now);
  const getJoinUrl = (session: T): string => session.joinUrl ?? programme.joinUrl ?? "";
  const links = new Set(open.map(getJoinUrl));
  const joinable = [...open, ...listOverrunningTalks(talks, now)];

  return {
    current,
    next,
    joins: new Map(joinable.filter(getJoinUrl).map((session) => [session, getJoinUrl(session)])),
    joinUrl: (links.size === 1 && [...links][0]) || undefined,
  };
}

export interface Headline<T> {
  /** The sessions that the live bar names: those that are on, else those that come next today. */
  sessions: T[];
  isOn: boolean;
  joinUrl: string | undefined;
}

/**
 * Chooses the sessions that the live bar names on `day`. Sessions that match the filter are preferred, if there are
 * any.
 */
export function chooseHeadline<T extends Joinable>(
  { current, next, joins, joinUrl }: Live<T>,
  day: number,
  shown?: ReadonlySet<T>,
): Headline<T> {
  // If a break overlaps a workshop, name the workshop, because that is where the Join button leads.
  const talks = current.filter((session) => !session.isBreak || joins.has(session));
  const choices = [talks, next.filter(({ dayIndex }) => dayIndex === day), current];
  const filtered = choices.map((sessions) => sessions.filter((session) => shown?.has(session)));
  const sessions = [...filtered, ...choices].find(({ length }) => length > 0) ?? [];
  const links = new Set(sessions.map((session) => joins.get(session)));
  return {
    sessions,
    isOn: sessions.some((session) => current.includes(session)),
    joinUrl: sessions.every(({ isBreak }) => isBreak)
      ? joinUrl
      : links.size === 1
        ? [...links][0]
        : undefined,
  };
}
