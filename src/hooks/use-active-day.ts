import { useEffect, useState } from "react";
import { dayInHash, type DayWindow, openingDay } from "../lib/programme";
import { dayAnchor } from "../lib/routes";
import { remember } from "./use-query";

interface Days {
  dayCount: number;
  windows: readonly DayWindow[];
  /** Undefined until hydration. */
  now: number | undefined;
  /** What the filter in the address finds. */
  matches: readonly { dayIndex: number }[] | undefined;
}

function dayOnArrival({ dayCount, windows, matches = [] }: Days, now: number): number {
  const day = openingDay(location.hash, dayCount, windows, now);
  const hasNoMatch = !location.hash && !matches.some(({ dayIndex }) => dayIndex === day);
  return hasNoMatch ? (matches[0]?.dayIndex ?? day) : day;
}

/**
 * The day whose tab is open, and a way to choose another. Undefined until hydration. The clock counts only on
 * arrival: a tab never changes under a reader.
 */
export function useActiveDay(days: Days): [number | undefined, (day: number) => void] {
  const { dayCount, now } = days;
  const [day, setDay] = useState<number>();
  // A new build may have fewer days than the one that the page was opened with.
  if (now !== undefined && (day === undefined || (day > 0 && day >= dayCount)))
    setDay(dayOnArrival(days, now));

  useEffect(() => {
    const follow = (): void =>
      setDay((current) => (location.hash ? (dayInHash(location.hash, dayCount) ?? current) : undefined));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [dayCount]);

  function choose(chosen: number): void {
    setDay(chosen);
    remember({}, `#${dayAnchor(chosen)}`);
  }
  return [day, choose];
}
