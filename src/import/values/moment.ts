import type { DateTime } from "luxon";
import { readMoment } from "../../content/time";

/** ISO 8601 with its offset, which means the same in every zone. */
export const withOffset = (moment: DateTime): string => moment.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");

/** The time as an editor would type it in `zone`, unless the clocks go back and show it twice. */
export function momentText(moment: DateTime, zone: string): string {
  const local = moment.setZone(zone);
  return local.getPossibleOffsets().length > 1 ? withOffset(local) : local.toFormat("yyyy-MM-dd HH:mm");
}

export type InstantOf = (text: string | undefined) => number | undefined;

/** Remembers its answers: matching asks for each start many times, and zones are slow. */
export function instantsIn(zone: string): InstantOf {
  const known = new Map<string, number | undefined>();
  return (text = "") => {
    if (!known.has(text)) known.set(text, readMoment(text, zone)?.toMillis());
    return known.get(text);
  };
}
