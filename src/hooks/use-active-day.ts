import { useEffect, useState } from "react";
import { dayInHash, type DayWindow, openingDay } from "../lib/programme";
import { dayAnchor } from "../lib/routes";
import { useMinute } from "./use-clock";

/**
 * The day whose tab is open, and a way to choose another. Undefined until hydration. The clock counts only on
 * arrival: a tab never changes under a reader.
 */
export function useActiveDay(
  dayCount: number,
  windows: readonly DayWindow[],
): [number | undefined, (day: number) => void] {
  const now = useMinute();
  const [day, setDay] = useState<number>();
  if (day === undefined && now !== undefined) setDay(openingDay(location.hash, dayCount, windows, now));

  useEffect(() => {
    const follow = (): void => setDay((current) => dayInHash(location.hash, dayCount) ?? current);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [dayCount]);

  function choose(chosen: number): void {
    setDay(chosen);
    history.replaceState(history.state, "", `#${dayAnchor(chosen)}`);
  }
  return [day, choose];
}
