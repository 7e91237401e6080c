import { createContext, useContext } from "react";
import { getVisitorTime } from "../lib/time/period";
import { MINUTE } from "../lib/time/dates";
import { useBrowserValue } from "./use-browser-value";

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

/** One timer serves the whole page, however many parts of it follow the clock. */
function subscribeToSeconds(tick: () => void): () => void {
  timer ??= setInterval(() => listeners.forEach((listener) => listener()), 1000);
  listeners.add(tick);
  return () => listeners.delete(tick);
}

/** A fixed time for the editor's preview, which is rendered without a running clock. */
export const FixedClock = createContext<number | undefined>(undefined);

/**
 * Returns `select(now)` for the visitor's clock, and re-renders only when that result changes. It is undefined
 * until hydration.
 */
export function useClock<T extends string | number | boolean>(select: (now: number) => T): T | undefined {
  const fixed = useContext(FixedClock);
  const live = useBrowserValue(subscribeToSeconds, () => select(getVisitorTime()));
  return fixed === undefined ? live : select(fixed);
}

/** Returns the current time, rounded down to the minute. */
export const useMinute = (): number | undefined => useClock((now) => now - (now % MINUTE));
