import { useStored, store } from "../../hooks/use-stored";
import { chooseZone, useVisitorZone } from "../../hooks/use-visitor-zone";
import { isKnownZone } from "../../lib/zones";
import { useLayoutData } from "../layout/layout-data";

/** Kept apart from the visitor's own zone, so that a choice made for an online congress moves no door's time. */
const STORAGE_KEY = "time-zone in person";

interface ShownZone {
  /** Undefined until hydration. */
  zone: string | undefined;
  choose: (zone: string) => void;
  /** The venue's zone, if the edition is held there alone. */
  venue: string | undefined;
}

/** The zone of a programme's main times: the visitor's, or at an in-person edition the venue's until they choose another. */
export function useShownZone(): ShownZone {
  const { attendance, zone: venue } = useLayoutData().edition;
  const [own, chosen] = [useVisitorZone(), useStored(STORAGE_KEY)];
  if (attendance !== "in-person") return { zone: own, choose: chooseZone, venue: undefined };
  return {
    zone: own && (chosen && isKnownZone(chosen) ? chosen : venue),
    choose: (zone) => store(STORAGE_KEY, zone === venue ? "" : zone),
    venue,
  };
}
