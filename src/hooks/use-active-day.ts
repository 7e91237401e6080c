import { useEffect, useState } from "react";
import { remember } from "../lib/browser/scroll-position";
import { dayInHash, type DayWindow, openingDay } from "../lib/programme/sessions";
import { dayAnchor } from "../lib/addresses/routes";

interface Days {
  dayCount: number;
  windows: readonly DayWindow[];
  /** Undefined until hydration. */
  now: number | undefined;
  /** The filter as a text, to tell when it changes, and what it finds. */
  filter: string;
  matches: readonly { dayIndex: number }[];
}

/** `day`, unless the filter finds nothing there and something on another. */
const dayWithMatch = (day: number, { matches }: Days): number =>
  matches.some(({ dayIndex }) => dayIndex === day) ? day : (matches[0]?.dayIndex ?? day);

/**
 * The day whose tab is open, and a way to choose another. Undefined until hydration. The clock counts only on
 * arrival, so a tab never changes under a reader.
 */
export function useActiveDay(days: Days): [number | undefined, (day: number) => void] {
  const { dayCount, windows, now, filter } = days;
  const [day, setDay] = useState<number>();
  const [lastFilter, setLastFilter] = useState(filter);
  // A new build may have fewer days than the one that the page was opened with.
  if (now !== undefined && (day === undefined || (day > 0 && day >= dayCount))) {
    setDay(dayWithMatch(openingDay(location.hash, dayCount, windows, now), days));
  } else if (day !== undefined && filter !== lastFilter) {
    setLastFilter(filter);
    setDay(dayWithMatch(day, days));
  }

  // An address that names a day goes on naming the open one.
  useEffect(() => {
    if (day !== undefined && dayInHash(location.hash, dayCount) !== undefined)
      remember({}, `#${dayAnchor(day)}`);
  }, [day, dayCount]);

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
