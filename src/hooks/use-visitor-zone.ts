import { useMemo } from "react";
import { deviceZone, isKnownZone, ZONE_STORAGE_KEY } from "../lib/time/zones";
import { store, useStored } from "./use-stored";

/** The device's own zone is not stored, so that it goes on following a visitor who travels. */
export const chooseZone = (zone: string): void => store(ZONE_STORAGE_KEY, zone === deviceZone() ? "" : zone);

/** The zone that the visitor chose, else their device's. Undefined until hydration. */
export function useVisitorZone(): string | undefined {
  const stored = useStored(ZONE_STORAGE_KEY);
  return useMemo(() => {
    if (stored === undefined) return undefined;
    return stored && isKnownZone(stored) ? stored : deviceZone();
  }, [stored]);
}
