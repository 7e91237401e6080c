import { MINUTE } from "../time/dates";

export const isBreak = (session: { kind?: string | null }): boolean =>
  session.kind?.toLowerCase() === "break";

export const JOIN_OPENS_BEFORE = 30 * MINUTE;

/** A talk may overrun, so its Join button stays this long after its end. */
export const OVERRUN = 30 * MINUTE;

export interface Span {
  /** Milliseconds since the epoch. */
  start: number;
  minutes: number;
}

export interface TimeSlot extends Span {
  dayIndex: number;
  cancelled: boolean;
  isBreak: boolean;
}

/**
 * The time in which a day counts as in progress: from 30 minutes before its first session to 30 minutes after its
 * last.
 */
export interface DayWindow {
  dayIndex: number;
  from: number;
  until: number;
}

export type Phase = "before" | "during" | "after";

export const getEnd = (span: Span): number => span.start + span.minutes * MINUTE;

export const overlap = (a: Span, b: Span): boolean => a.start < getEnd(b) && b.start < getEnd(a);

const dropCancelled = <T extends TimeSlot>(slots: readonly T[]): T[] =>
  slots.filter((slot) => !slot.cancelled);

export const getFirstStart = (slots: readonly TimeSlot[]): number =>
  Math.min(...dropCancelled(slots).map((slot) => slot.start));

export const getLastEnd = (slots: readonly TimeSlot[]): number =>
  Math.max(...dropCancelled(slots).map(getEnd));

export function listDayWindows(slots: readonly TimeSlot[]): DayWindow[] {
  const days = [...new Set(dropCancelled(slots).map((slot) => slot.dayIndex))].sort((a, b) => a - b);
  return days.map((dayIndex) => {
    const ofDay = slots.filter((slot) => slot.dayIndex === dayIndex);
    return {
      dayIndex,
      from: getFirstStart(ofDay) - JOIN_OPENS_BEFORE,
      until: getLastEnd(ofDay) + OVERRUN,
    };
  });
}

const isWithin = (window: Omit<DayWindow, "dayIndex">, now: number): boolean =>
  window.from <= now && now < window.until;

/** Where two days' hours overlap, the later day is the one in progress. */
export function findDayInProgress(windows: readonly DayWindow[], now: number): number | undefined {
  return windows.filter((window) => isWithin(window, now)).pop()?.dayIndex;
}

/**
 * Chooses the day to open. In order of preference: the one in the URL's hash, the one in progress, the next one
 * during the congress, or the first.
 */
export function chooseOpeningDay(
  hash: string,
  dayCount: number,
  windows: readonly DayWindow[],
  now: number,
): number {
  const next = windows.findIndex(({ from }) => now < from);
  const betweenDays = next > 0 ? windows[next]?.dayIndex : undefined;
  return parseDayHash(hash, dayCount) ?? findDayInProgress(windows, now) ?? betweenDays ?? 0;
}

export function parseDayHash(hash: string, dayCount: number): number | undefined {
  const day = Number(/^#day(\d+)$/.exec(hash)?.[1]);
  return day >= 1 && day <= dayCount ? day - 1 : undefined;
}

export function getPhase(slots: readonly TimeSlot[], now: number): Phase | undefined {
  if (dropCancelled(slots).length === 0) return undefined;
  if (now < getFirstStart(slots)) return "before";
  return now < getLastEnd(slots) ? "during" : "after";
}

export const isOnNow = (slot: Omit<TimeSlot, "dayIndex" | "isBreak">, now: number): boolean =>
  !slot.cancelled && slot.start <= now && now < getEnd(slot);

/** The talks that start soonest: several where they run in parallel. */
export function listNextTalks<T extends TimeSlot>(slots: readonly T[], now: number): T[] {
  const coming = dropCancelled(slots).filter((slot) => !slot.isBreak && slot.start > now);
  const soonest = getFirstStart(coming);
  return coming.filter((slot) => slot.start === soonest);
}

/** The rooms, tracks or kinds that a programme has, in the order of their first appearance. */
export const listDistinctValues = <Key extends string>(
  sessions: readonly Partial<Record<Key, string | null>>[],
  key: Key,
): string[] => [...new Set(sessions.map((session) => session[key]))].filter(Boolean) as string[];
