import { getEnd, isOnNow, type TimeSlot } from "./sessions";

/** What a room's screen shows. A talk that runs through a break is what is on there, and the next is never a break. */
export function getRoomState<T extends TimeSlot>(
  sessions: readonly T[],
  now: number,
): { current: T[]; next: T[] } {
  const on = sessions.filter((session) => isOnNow(session, now));
  const talks = on.filter(({ isBreak }) => !isBreak);
  // A cancelled talk stays until it would have ended, so that those who come for it are told.
  const ahead = sessions.filter(
    (each) => !each.isBreak && (each.cancelled ? getEnd(each) : each.start) > now,
  );
  const soonest = ahead.find(({ cancelled }) => !cancelled)?.start ?? Infinity;
  return { current: talks.length > 0 ? talks : on, next: ahead.filter(({ start }) => start <= soonest) };
}

/** The papers of a session that is on, from the one that is being presented. Those with no time stay all through it. */
export function listRemainingPapers<T extends { start: number | null }>(
  papers: readonly T[],
  now: number,
): T[] {
  const latest = Math.max(...papers.flatMap(({ start }) => (start !== null && start <= now ? start : [])));
  return papers.filter(({ start }) => start === null || start >= latest);
}
