import { dayInProgress, type DayWindow, isOnNow, phaseOf, type Slot, upNext } from "./programme";

interface Joinable extends Slot {
  room: string | null;
  joinUrl: string | null;
}

interface Programme<T> {
  sessions: readonly T[];
  windows: readonly DayWindow[];
  /** The edition's link, for sessions that have none of their own. */
  joinUrl: string | null;
}

export interface Live<T> {
  current: T[];
  next: T[];
  /** The sessions that show a Join, each with its link. */
  joins: Map<T, string>;
  /** Where a Join that names no session leads. There is none while sessions in different meetings are on. */
  joinUrl: string | undefined;
}

/** What is on and what can be joined at `now`, in every room or in the one that the visitor chose. */
export function liveAt<T extends Joinable>(programme: Programme<T>, now: number, room?: string): Live<T> {
  const phase = phaseOf(programme.sessions, now);
  const today = dayInProgress(programme.windows, now);
  const sessions = programme.sessions.filter((session) => !room || session.room === room);
  const current = sessions.filter((session) => isOnNow(session, now));
  const next = phase === "during" || today !== undefined ? upNext(sessions, now) : [];

  // Before a day starts and during its breaks, people wait in the meeting that comes next.
  const meetings = current.filter(({ isBreak, joinUrl }) => !isBreak || joinUrl);
  const open = meetings.length > 0 ? meetings : next.filter(({ dayIndex }) => dayIndex === today);
  const linkOf = (session: T): string => session.joinUrl ?? programme.joinUrl ?? "";
  const links = new Set(open.map(linkOf));
  // A day's last session may run over, so the edition's link stays for the rest of the day's hours.
  if (open.length === 0 && today !== undefined && phase === "during" && !room)
    links.add(programme.joinUrl ?? "");

  return {
    current,
    next,
    joins: new Map(open.filter(linkOf).map((session) => [session, linkOf(session)])),
    joinUrl: (links.size === 1 && [...links][0]) || undefined,
  };
}
