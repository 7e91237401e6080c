import { writeStored, useStored } from "../../hooks/use-stored";
import { getDeviceZone, isKnownZone, VENUE_ZONE_STORAGE_KEY, ZONE_STORAGE_KEY } from "../../lib/time/zones";
import { useLayoutData } from "../layout/layout-data";
import { useMemo } from "react";

/** The device's own zone is not stored, so that it goes on following a visitor who travels. */
const chooseZone = (zone: string): void =>
  writeStored(ZONE_STORAGE_KEY, zone === getDeviceZone() ? "" : zone);

/** The zone that the visitor chose, else their device's. Undefined until hydration. */
function useVisitorZone(): string | undefined {
  const stored = useStored(ZONE_STORAGE_KEY);
  return useMemo(() => {
    if (stored === undefined) return undefined;
    return stored && isKnownZone(stored) ? stored : getDeviceZone();
  }, [stored]);
}

interface ShownZone {
  /** Undefined until hydration. */
  zone: string | undefined;
  /** The zone for "Your time": the one that the visitor chose, or else their device's. */
  own: string | undefined;
  choose: (zone: string) => void;
  /** The venue's zone. It is set only for an in-person edition. */
  venue: string | undefined;
}

/**
 * Returns the zone in which the programme's main times are shown. That is the visitor's zone, except at an
 * in-person edition, where it is the venue's until the visitor chooses another.
 */
export function useShownZone(): ShownZone {
  const { attendance, zone: venue } = useLayoutData().edition;
  const [own, stored] = [useVisitorZone(), useStored(VENUE_ZONE_STORAGE_KEY)];
  if (attendance !== "in-person") return { zone: own, own, choose: chooseZone, venue: undefined };
  const chosen = stored && isKnownZone(stored) ? stored : undefined;
  return {
    zone: own && (chosen ?? venue),
    own: chosen ?? own,
    choose: (zone) => writeStored(VENUE_ZONE_STORAGE_KEY, zone === venue ? "" : zone),
    venue,
  };
}
